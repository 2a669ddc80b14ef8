### Russian: the log, refusals, previews, looking, and what a screen reader is told.

look-room = Комната {$name}
look-equipped = {$item} (на вас)
look-holds-for-more = «{$name}» держится ещё {$turns} { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
you-the-class = Вы, {$class}.
look-health-power-defense = здоровье {$hp} из {$most}, сила {$power}, защита {$defense}
it-intends = {$Intent}.
look-no-line-can = Пока не атакует, строками не сдвинуть и не помешать.
look-no-line-can-move = Строками не сдвинуть ещё {$turns}.
look-no-line-can-hinder = Строками не помешать ещё {$turns}.
look-carries = При себе: {$item}.
look-walk-into-talk = Шагните навстречу, чтобы поговорить.
look-has-your = Украдено у вас: {$name}.
look-costs = Цена: {$price}.
look-remains = Останки {$name-gen}.
look-fire-more-sets = Огонь, ещё {$turns} { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }: поджигает всех, кто в нём.
marked-for-next-turn = Метка {$who-gen}: атака придётся сюда на следующем ходу.
marked-for-later = Метка {$who-gen}: атака придётся сюда через ход.
look-line-lies-buried = Строка {$number} пролежит здесь в земле ещё {$turns} { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
look-has-label-come = Здесь есть ярлык. Подойдите, чтобы прочесть.
look-fades-in = Исчезнет через {$turns}.
look-move = Этот ход: {$outcome}
look-on = {$topmost} ({$ground})
look-what-you-need = Нужное осталось на этаже {$depth}. Он начнётся заново, и вы потеряете всё, что добыли с тех пор.
look-floor-begins-again = Этаж начнётся заново, и вы потеряете всё, что на нём добыли.
look-your-wounds-stay = {$again} Раны останутся, и вы отдадите 1/{$escape_share} полного здоровья, но не последнее.
look-way-out-wins = Выход: он приносит победу.
look-way-down-next = Спуск на следующий этаж.
look-boulder-holds-plate = Валун: прижимает плиту. Шагните, чтобы толкнуть.
look-gate-something-on = Решётка: её открывает что-то на этом этаже.
look-shops-pedestal = Постамент в лавке.
look-crack-runs-round = По этим камням идёт трещина. Шагните в стену.
look-stairs = Лестница. {$end}
look-take-win = {$goal}: возьмите, чтобы победить.
look-edge-leads-another = Край, ведущий в другую комнату.
look-blank-sign = Пустая табличка.
look-sign = Табличка: «{$words}»

labels-more = другие
labels-plainer-way = Путь попроще.
labels-risk-for-prize = Риск ради награды.
labels-they-asleep-but = Там спят, но на двери колокольчик.
labels-their-back-door = Чёрный ход. Там спят, а колокольчика нет.
labels-way-round-them = Путь в обход, к чёрному ходу. Шипы на нём наносят {$spike_damage} урона.
labels-way-round-back = Обходной путь, назад к развилке.
labels-plate-opens-short = Плита, открывающая короткий путь назад, к хранилищу.
labels-cold-air-comes = Сквозь стену тянет холодом.
labels-with-extra-word = , из них {$starred} с лишним словом
labels-beware-these-far = Осторожно: эти куда сильнее своих сородичей.
labels-health-in-all = {$Foes}{$stars}: всего {$health} здоровья.
labels-plate-there-brings = По нажатию плиты появятся: {$called}.
labels-no-foe-there = Врагов там нет.
labels-you-hear = Судя по звукам, там {$others}.
labels-words = Слова: {$words}.
labels-holds = Внутри: {$things}.

news-says = {$Who}: «{$words}»
news-you-pick-up = Вы подбираете {$item-acc}{$count} ({$slot}).
news-you-drop = Вы выкладываете {$item-acc}.
news-you-equip = Теперь на вас {$item}.
news-you-put-away = Вы убираете {$item-acc}.
news-your-pack-full = Сумка полна, и вы кладёте {$item-acc} на пол.
news-you-leave-on = Вы оставляете {$item-acc} на прежнем этаже.
news-no-way-on = Дальше не пройти без того, что было на этаже {$depth}. Можно сбежать и начать тот этаж заново.
news-no-way-on-left = Дальше пути нет. Можно сбежать и начать этаж заново.
news-floor-written-again = Этаж переписан. Вы начинаете его заново, здоровье: {$hp}.
news-your-page-now = Теперь на вашей странице {$lines}.
news-you-hone-line = Вы оттачиваете строку {$line}.
news-you-hone = Вы улучшаете {$item-acc}.
news-you-receive = Вы получаете {$stack-acc}.
news-you-give = Вы отдаёте {$price-acc}.
news-your-pack-put = Вашу сумку откладывают и одалживают вам другую.
news-you-have-your = Ваша сумка снова при вас.
news-you-gain-ink = Вы получаете {$gained} { $gained ->
        [one] каплю
        [few] капли
       *[other] капель
    } чернил.
news-your-wands-charged = Ваши жезлы снова заряжены.
news-plan-place-draws = План этого места чертится сам собой.
news-you-reach-level = Вы достигаете уровня {$level}.
news-perk = Вы получаете навык «{$perk}».
news-there-no-room = Здесь нет места для {$who-gen}.
news-you-leave-behind = Вы оставляете {$who-acc} позади.
news-you-shoulder-aside = Вы оттесняете {$who-acc} плечом.
news-you-enter = Вы входите в комнату «{$room}».
news-you-descend = Вы спускаетесь на этаж «{$floor}».
news-won = {$words} Вы победили!
news-lost = {$words} Вы проиграли.
news-answered = Вы: «{$words}»
news-bell-on-door = Колокольчик на двери звенит и будит всю комнату.
news-you-read = Вы читаете «{$title}»: {$page}
news-costs-you-health = Это стоит вам {$damage} здоровья.
news-you-die-killed = Вы погибаете. Причина: {$killer}.
news-falls = {$Who} пада{$who-et} в пропасть.
news-dies = {$Who} погиба{$who-et}.
news-pushed = {$Who} отлета{$who-et} назад.
news-pulled = {$Who-acc} тащит вперёд.
news-you-change-places = Вы меняетесь местами.
news-uses = {$Who} применя{$who-et} {$item-acc}.
news-throws = {$Who} броса{$who-et} {$item-acc}.
news-ability = {$Who} { $who-gender ->
        [you] начинаете {$ability}
        [pl] начинают {$ability}
       *[other] {$ability-third}
    }.
news-bursts = {$Who} лопа{$who-etsya}.
news-prepares = {$Who} готов{$who-itsya} {$ability}.
news-lent-for-good = Отныне {$who} {$rule}.
news-lent = На {$turns}: {$who} {$rule}.
news-cut = Вы вырезаете «{$word}» из {$who-gen}.
news-wrote-on-self = Вы пишете «{$word}» на себе.
news-wrote = Вы пишете «{$word}» на {$who-prep}.
news-bound-and-lost = Вы вплетаете «{$word}» в строку {$line} и теряете «{$lost}».
news-bound = Вы вплетаете «{$word}» в строку {$line}.
news-you-erase = Вы стираете «{$word}».
news-you-take-into = Вы берёте «{$word}» в запас.
news-lines-change-places = Строки {$one} и {$other} меняются местами.
news-you-mute-line = Вы заглушаете строку {$line}.
news-line-can-fire = Строка {$line} снова может срабатывать.
news-line-waits-in = Строка {$line} ждёт в земле.
news-line-echoes = Эхо строки {$line}: «{$words}»{$sum}.
news-line-fires = Строка {$line} срабатывает: «{$words}»{$sum}.
news-turns-on-you = {$Who} ополча{$who-etsya} на вас.
news-follows = {$Who} следу{$who-et} за вами.
news-stands-aside = {$Who} отход{$who-it} в сторону.
news-interrupted = {$Who} теря{$who-et} замах.
news-item-heals = {$Item} возвраща{$item-et} вам {$amount} здоровья.
news-heals = {$Who} восполня{$who-et} {$amount} здоровья.
news-condition-for-good = {$Who} {$condition}.
news-condition = {$Who} {$condition} ({$turns}).
news-wakes = {$Who} просыпа{$who-etsya}.
news-condition-ends = {$Who} больше не {$condition}.
news-immune = {$Who} не подда{$who-yotsya} {$condition-dat}.
news-unmoved-so-soon = {$Who} ни с места: строкам не сдвинуть цель снова так скоро.
news-unmoved = {$Who} не двига{$who-etsya} с места.
news-dazed = {$Who} оглуш{ $who-gender ->
        [m] ён
       *[other] ен{$who-o}
    }.
news-recovers = {$Who} приход{$who-it} в себя после путаницы.
news-steals = {$Who} крад{$who-yut} у вас {$item-acc}.
news-splits-off = Отделя{$who-etsya} {$who}.
news-appears = Появля{$who-etsya} {$who}.
news-rises = На том же месте восста{$who-yot} {$who}.
harm-hits = {$Source} бь{$source-yot} {$whom-acc}
harm-hurts = {$Source} ран{$source-it} {$whom-acc}
harm-burns = {$Source} обжига{$source-et} {$whom-acc}
source-words = ваши слова
    .gender = pl
harm-thorns = Колючки ранят {$whom-acc}
source-thorns = колючки
    .gender = pl
harm-spikes = Шипы пронзают {$whom-acc}
harm-lightning = Молния бьёт {$whom-acc}
harm-element = {$Element} ранит {$whom-acc}
harm-drowning = Глубокая вода ранит {$whom-acc}
source-impact = столкновение
reason-defense = сила {$power} − защита {$defense}
reason-unaware = ×{$factor} врасплох
reason-frozen = ×2 заморозка
reason-lunge = ×2 выпад
reason-wet = ×2 сырость
reason-dampened = ×0.5 сырость
reason-weakness = ×2 слабость
reason-resisted = стойкость
reason-shielded = щит
harm-done = {$deed} на {$damage}{$working}.
harm-none = {$deed}, но не нанос{$source-it} урона{$working}.
news-firedamp-explodes = Гремучий газ взрывается!
news-gate-opens = Решётка открывается.
news-you-hear-gate = Слышно, как открывается решётка.
news-door-gives-way = Дверь поддаётся.
news-gate-falls-shut = Решётка падает.
news-door-locks-itself = Дверь запирается сама.
news-way-on-opens = Открывается путь дальше.
news-ground-turns = Теперь здесь {$terrain}.
news-boulder-sinks-makes = Валун оседает, и по нему можно пройти.
news-fire-catches = Занимается огонь.
news-fire-goes-out = Огонь гаснет.
news-water-freezes = Вода замерзает.
news-water-rises = Вода прибывает.
news-ice-melts = Лёд тает.
news-lava-hardens = Лава застывает.
news-lightning-runs-through = Молния бежит по воде.
news-plate-sinks = Плита опускается.
news-plate-rises = Плита поднимается.
news-springs = Срабатыва{$terrain-et} {$terrain}.
news-you-unlock-door = Вы отпираете дверь.
news-lamp-spills-burning = Из лампы льётся горящее масло.
news-pedestals-crumble = Постаменты рассыпаются.
news-swallowed = {$Item} пропада{$item-et}.
killer-own-item = {$item-your} же {$item}
    .gen = { $item-gender ->
            [pl] ваших
            [f] вашей
           *[other] вашего
        } же {$item-gen}
killer-own-element = {$element} вашей же строки
    .gen = {$element-gen} вашей же строки
killer-own-line = ваша же строка
    .gen = вашей же строки
killer-explosion = взрыв
    .gen = взрыва
killer-fall = падение
    .gen = падения
killer-own-doing = собственная оплошность
    .gen = собственной оплошности
news-your-own-line = ваша же строка {$line}, «{$word}»
news-through-water = {$killer}, через воду

deed-ground = клетка на {$steps} к {$way-dat}
    .gen = клетки на {$steps} к {$way-dat}
    .dat = клетке на {$steps} к {$way-dat}
    .acc = клетку на {$steps} к {$way-dat}
    .ins = клеткой на {$steps} к {$way-dat}
deed-strike = ударить {$whom-acc} к {$way-dat} от вас
deed-step = шагнуть на {$way}
deed-wait = подождать
deed-get = подобрать {$item-acc}
deed-use = применить {$item-acc}
deed-use-on = направить {$item-acc} на {$whom-acc}
deed-throw = бросить {$item-acc} в {$whom-acc}
deed-drop = выложить {$item-acc}
deed-take-off = снять {$item-acc}
deed-cut = вырезать «{$word}» из {$whom-gen}
deed-write = написать «{$word}» на {$whom-prep}
deed-bind = вплести «{$word}» в строку {$line}
deed-erase = стереть «{$word}»
deed-unbind = стереть слово из строки {$line}
deed-shift = перенести слово из строки {$line}
deed-swap = поменять местами строки {$one} и {$other}
deed-unmute = включить строку {$line}
deed-mute = заглушить строку {$line}
deed-learn = выбрать навык «{$perk}»
deed-descend = спуститься по лестнице
deed-answer = ответить «{$words}»
deed-escape = сбежать
way-out-no-earlier-turn = Поискать спасение на прежних ходах не удалось.
way-out-no-way-out = За {$turns} до конца спасения не нашлось. Это не значит, что его не было.
way-out-on-your-last = На последнем ходу
turns-ago = { $turns ->
        [2] Два хода
        [3] Три хода
        [4] Четыре хода
        [5] Пять ходов
        [6] Шесть ходов
        [7] Семь ходов
        [8] Восемь ходов
        [9] Девять ходов
        [10] Десять ходов
        [one] {$turns} ход
        [few] {$turns} хода
       *[other] {$turns} ходов
    } назад
way-out = {$when} можно было спастись: {$deed}.
way-out-with-more = {$when} можно было спастись: {$deed} и сделать ещё {$more} { $more ->
        [one] верный ход
        [few] верных хода
       *[other] верных ходов
    }.
way-out-you-get-away = Вы уходите
way-out-you-get-out = Вы уходите из-под удара
way-out-dies-first-you = {$Who} погиба{$who-et} раньше, а вы выживаете
way-out-enemies-die-first = {$all} { $all ->
        [one] враг погибает
        [few] врага погибают
       *[other] врагов погибают
    } раньше, а вы выживаете
way-out-but-rests-on = Но тут нужна удача или то, чего вы знать не могли.
way-out-ending = {$why}, сохранив {$health} здоровья.

intent-another = другой
    .acc = другого
intent-ability = буд{$who-ut} {$ability}
intent-harmful-ability = буд{$who-ut} {$ability}: −{$harm}
intent-hit-you = удар{$who-it} вас на {$harm}
intent-die = погибн{$who-ut}
intent-hit = удар{$who-it} {$other-acc}
intent-wind-up = приготов{$who-itsya} {$ability}
intent-go-for = ид{$who-yut} на {$other-acc}
intent-come = ид{$who-yut} на вас
intent-follow = следу{$who-et} за вами
intent-retreat = отступ{$who-it}
intent-later = через ход буд{$who-ut} {$ability}
intent-stagger = шагн{$who-yut} наугад
intent-recover = прид{$who-yut} в себя за ход
intent-wake = сп{$who-it} ещё {$turns}
intent-helpless = {$condition}
intent-lurk = жд{$who-yut} подмоги
intent-lag = пропуст{$who-it} ход
intent-after-the-others = ход{$who-it} позже
intent-wait = жд{$who-yut}
previews-has-no-blow = своего удара не имеет
previews-hits-for = бьёт на {$blow_damage}
exchange = {$Its_side}; {$your_side}.
previews-your-blow-kills = ваш удар убьёт
previews-your-blow-does = ваш удар нанесёт {$damage}{$sum}
previews-too-hard-for = вам не пробить
previews-too-hard-for-plain = простым ударом не пробить
previews-dies-in = можно убить за {$blows}
previews-takes-plain-kill = можно убить за {$blows} { $blows ->
        [one] простой удар
        [few] простых удара
       *[other] простых ударов
    }
outcome-health = здоровье {$health}
outcome-kills = {$who} погиба{$who-et}
outcome-leaves = {$who} ({$state})
previews-chance-may-change = Случай может это изменить.
previews-reaches-out-sight = Достаёт дальше, чем видно.

ui-hurts-nobody-you = Не ранит никого из видимых.

refusal-pack-has-no = В этом наборе нет слов.
refusal-you-have-no = У вас кончились чернила.
refusal-nobody-stands-there = Там никого нет.
refusal-no-word-left = Из {$who-gen} больше нечего вырезать.
refusal-no-such-word = У {$who-gen} нет слова {$letter}.
refusal-you-carry-words = В запасе уже {$carried_words} { $carried_words ->
        [one] слово
        [few] слова
       *[other] слов
    }. Сначала вплетите или сотрите одно.
refusal-you-carry-no = У вас нет слова {$letter}.
refusal-cannot-be-written = Слово «{$word}» нельзя написать на существе. Вплетите его в строку.
refusal-quality-so-written = Слово «{$word}» — надпись: его пишут, а не вплетают.
refusal-does-nothing-for = Вам слово «{$word}» ничего не даст. Напишите его на монстре.
refusal-would-change-nothing = Это ничего не изменит.
refusal-hinders-or-moves = Слово «{$word}» мешает или сдвигает, так что пишется только на враге.
refusal-name-two-different = Укажите две разные строки.
refusal-your-page-has = На вашей странице всего {$lines}.
refusal-line-has-already = В этой строке уже есть «{$word}».
refusal-line-has-no = В этой строке нет слова {$letter}.
refusal-hone-nothing-here = Здесь {$item-ins} ничего не отточить. Просто примените.
refusal-hone-nothing = {$Item-ins} ничего не отточить.
refusal-no-gear-can = {$Item-acc} нельзя улучшить.
refusal-need-line-or = Для {$item-gen} укажите в `hone` строку или снаряжение.
refusal-can-be-honed = Дальше оттачивать некуда.
refusal-nobody-moves-diagonally = Здесь не ходят по диагонали.
refusal-answer-question-first = Сначала ответьте на вопрос.
refusal-nobody-has-asked = Вас ни о чём не спрашивали.
refusal-question-has-only = У этого вопроса всего {$answers}.
refusal-run-over = Забег окончен.
refusal-door-locked-its = Дверь заперта. Ключ где-то на этом этаже.
refusal-blocked = На пути {$ground}.
refusal-you-can-only = Вы {$condition} и можете только ждать.
refusal-you-too-afraid = Вам слишком страшно бить.
refusal-in-way = На пути {$who}.
refusal-refuse-change-places = {$Who} не жела{$who-et} меняться местами: на вашей клетке опасно.
refusal-there-still-way = Путь дальше ещё есть.
refusal-you-not-wearing = На вас нет {$name-gen}.
refusal-not-on-offer = Этого не предлагают.
refusal-no-room-lies = В той стороне нет комнаты.
refusal-room-beyond-walled = С этой стороны соседняя комната закрыта стеной.
refusal-there-nowhere-stand = На той стороне негде встать.
refusal-way-down-leads = Спуск ведёт только на {$floors}.
refusal-costs-which-you = Цена: {$price}. Вам нечем заплатить.
refusal-boulder-has-no = Валуну некуда катиться.
refusal-there-no-stairs = Здесь нет лестницы.
refusal-there-nothing-here = Здесь нечего подбирать.
refusal-your-pack-full = Сумка полна.
refusal-you-have-nothing = В ячейке {$letter} пусто.
refusal-need-target-take = Для {$item-gen} нужна цель. Чтобы снять, введите `remove`.
refusal-need-target = Для {$item-gen} нужна цель.
refusal-take-no-target = Для {$item-gen} цель не нужна.
refusal-you-already-at = Вы и так здоровы.
refusal-no-enemy-in = В радиусе {$range} { $range ->
        [one] клетки
       *[other] клеток
    } врагов не видно.
refusal-you-cannot-see = Вы не видите эту клетку.
refusal-you-cannot-aim = Это нельзя направить на себя.
refusal-no-enemy-stands = Там нет врага.
refusal-wall = Это стена.
refusal-there-no-room = Там нет места.
refusal-out-its-range = Слишком далеко: дальность {$range}.
refusal-would-hit-nobody = Так вы никого не заденете.
refusal-you-have-no-need = Сейчас это вам не нужно.
refusal-work-by-being = {$Item-acc} достаточно носить с собой.
refusal-empty-wait-turn = {$Item} без заряда. Подождите ход, чтобы перезарядить.
refusal-spent-until-next = {$Item} без заряда до следующего этажа.
refusal-you-cannot-afford = Вам нельзя остаться без {$name-gen}.
refusal-in-view = На виду {$who}.
refusal-you-spot = Вы замечаете {$name-acc}.
refusal-you-stop-because = Вы останавливаетесь: вас ранило.
refusal-you-stop-because-not = Вы останавливаетесь: дальше опасно.
refusal-you-spot-stairs = Вы замечаете лестницу.
refusal-you-spot-exit = Вы замечаете выход.
refusal-you-stop-because-way = Вы останавливаетесь: дальше путь выбирать вам.
refusal-you-stop-because-you = Вы останавливаетесь: тянет холодом.
refusal-you-stop-at = Вы останавливаетесь у таблички.
refusal-there-nothing-left = Здесь больше нечего исследовать.
refusal-what-left-explore = Всё неисследованное лежит за преградой или опасным местом.
refusal-you-have-arrived = Вы на месте.
refusal-you-know-no = Вы не знаете пути туда.
refusal-you-know-no-way = Вы пока не знаете пути дальше.
refusal-risky-choose-blow = Это рискованно. Выберите удар или шаг сами.
refusal-no-enemy-in-view = Врагов не видно.
refusal-way-ends-here = Здесь путь кончается.
refusal-you-stop-at-opening = Вы останавливаетесь у проёма.
refusal-there-something-here = Здесь что-то есть.
refusal-you-have-come = Вы сделали круг.
refusal-you-stop = Вы останавливаетесь.

stairs-dark-you-see = Темно: вы видите, и вас видят, не дальше {$dark_sight} { $dark_sight ->
        [one] шага
       *[other] шагов
    }.
stairs-flooding-all-water = Потоп: раз в {$flood_turns} { $flood_turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } вся вода разливается на шаг.
stairs-you-hunted-after = Охота: через {$hunter_turns} { $hunter_turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } от лестницы по вашему следу пойд{$name-yut} {$name}.
stairs-with-extra-word = {$starred} с лишним словом
stairs-you-can-leave = {$avoidable} можно не трогать
stairs-danger = {$foes}. Сильнее всех {$strongest}.
stairs-more-words = ещё {$count}
stairs-has-extra-prize = {$twist} За это положена лишняя награда.
stairs-one-room-far = Одна комната слишком опасна для своего этажа.
stairs-words-cut-there = Там можно вырезать: {$names}.
stairs-to = Дальше: {$title}. {$text}
stairs-floor = Этаж {$depth}
stairs-floor-2 = Этаж {$depth} из {$last}
place-in-region = {$place} ({$region})
pack-act = {$name}, акт {$act}
pack-appendix = {$name}, Приложение

told-offset = {$steps} на {$way}
way-here = здесь
told-health = Здоровье {$hp} из {$most}
told-deadly = Опасность: если ждать, вы погибнете.
told-danger = Опасность: если ждать, урон {$harm}.
told-safe-steps = Безопасно: {$ways}.
told-keys = Клавиши {$keys} расскажут о вас, о том, что рядом, о цене каждого шага и о ваших словах.
told-keys-missing = У некоторых команд, которые описывают поле, нет клавиш. Назначьте их в настройках.
told-attack-about-land = По вашей клетке вот-вот ударят.
told-underfoot = Здесь: {$things}.
told-more-enemies = И ещё {$count}.
told-nothing-new = Всё тихо.
told-numbers = Сила {$power}, защита {$defense}, чернила {$ink}.
told-perk-waits-be = Можно выбрать навык.
told-marked = под атакой
told-exit = выход
told-crack = стена с трещиной
told-many-cells = {$What}, {$count} { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }, ближайшая: {$place}.
told-nothing-near = Видны только стены и пол.
told-step-deadly = смертельно
told-step-safe = безопасно
told-step-costs = урон {$harm}
told-step-out = выход из комнаты
told-step-ground = {$what} на {$alike}, затем {$next}
told-step-open = {$what} на {$alike}
told-waiting = ожидание
told-shut = Закрыто: {$ways}.
told-line = Строка {$line}: {$rule}
told-hand = В запасе: {$words}.
told-no-words = Здесь нечего вырезать.

toll-fires-sets-off = {$first} срабатывает и запускает {$second}.
lines-fire = { $count ->
        [1] Срабатывает
       *[other] Срабатывают
    } {$lines}.
toll-in-collision = {$total} при столкновении
toll-in-collision-2 = {$total} ({$part} при столкновении)
toll-take-die = {$Who} получа{$who-et} урон {$total} и погиба{$who-et}.
toll-take = {$Who} получа{$who-et} урон {$total}.
toll-no-harm-from = Урона от {$source-gen} нет.
toll-you-lose = Вы получаете {$total} урона от {$source-gen}.
toll-to = {$damage} от {$source-gen}
toll-of-several = Вы получаете {$total} урона: {$parts}.

appendix-you-go-on = Вы идёте дальше, в Приложение. Чем бы оно ни кончилось, победа за вами.

authoring-first-room = Это первая комната.
authoring-last-room = Это последняя комната.
authoring-room-has-no = В той комнате нет свободной клетки.
authoring-you-set-down = Вас переносит сюда: {$place}.

challenge-other-rules = он создан по другим правилам (версия {$release}), так что счёт не проверить
rival-won = {$name}: победа на ходу {$turn}, счёт {$score}
rival-died = {$name}: гибель на этаже {$depth}, ход {$turn}, счёт {$score}
rival-stopped = {$name}: остановка на этаже {$depth}, ход {$turn}, счёт {$score}
challenge-only-fair-run = отправить можно только честный забег по всей кампании
challenge-challenge-holds-up = вызов вмещает до {$most_commands} { $most_commands ->
        [one] команды
       *[other] команд
    }
challenge-name-one-line = имя — это одна строка, до {$longest} { $longest ->
        [one] буквы
       *[other] букв
    }
challenge-not-all-runs = сохранились не все команды этого забега
challenge-over-limit-kib = он больше предела в {$most_bytes} КиБ
challenge-holds-no-challenge = здесь нет вызова
challenge-cut-short-or = он обрезан или изменён
challenge-there-no-edition = издания {$edition} не существует
challenge-rules-do-not = правила не допускают его команду {$splits}
challenge-your-rival = Ваш соперник

killer-story = сюжет
badge-earned = Значок: {$badge}.

welcome = «{$pack}»: добро пожаловать. {$about}
welcome-to-practice = Это тренировочный забег.
welcome-back = С возвращением на этаж «{$floor}». {$remark}
