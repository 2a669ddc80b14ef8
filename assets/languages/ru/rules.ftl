### Russian: what monsters, items, words and ground do.

ui-muted = Заглушена.

briefs-faded-needs-more = Выцвела: одних слов «что» мало.
briefs-needs-do-word = Нужно слово «что».
briefs-never-fires = Не сработает: {$reason}.
briefs-you-have-no = у вас нет чернил
briefs-your-health-low = у вас мало здоровья
briefs-resting = Отдыхает: {$text}.
briefs-after-line = после строки {$index}
briefs-when-you-dodge = когда вы уклоняетесь
briefs-when-you-cut = когда вы режете или пишете
briefs-when-your-throw = после вашего броска
briefs-when-others-hurt = когда врага ранят другие
briefs-when-foe-shoved = когда враг сдвинут
briefs-when-foe-comes = когда враг подходит
briefs-when-hazard-hurts = когда врага ранит среда
brief-if = {$when}, если {$proviso}
brief-unless = {$when}, но не когда {$proviso}
briefs-on-near-foe = по врагу вблизи
briefs-lacks-if = Не хватает «если»
brief-is = враг {$condition}
briefs-alone = враг один
briefs-in-crowd = враг в толпе
briefs-off = враг не ближе {$steps-gen}
briefs-wounded = враг ранен
briefs-wound-up = враг на замахе
briefs-cornered = враг в углу
briefs-cut-or-written = враг урезан или надписан
briefs-on-nearest-foe = по ближайшему врагу
briefs-on-two-foes = по двум врагам
briefs-in-line = по линии
briefs-in-cone = конусом
briefs-all-round = вокруг него
briefs-in-cross = крестом
briefs-leaping-more = цепью ещё на {$leaps}
briefs-on-all-its = по всей его родне
briefs-on-all-such = по всем таким
briefs-again-later = и позже снова
briefs-grows-while-unused = Копит силу без дела
briefs-up-times = До {$more} { $more ->
        [one] раза
       *[other] раз
    }
briefs-its-ills-spread = Его недуги заразны
briefs-waits-in-ground = Ждёт врага в земле
briefs-allies-share = Общая с союзниками
briefs-costs-health = Стоит {$health} здоровья
briefs-you-get-little = Достаётся и вам
briefs-costs-1-ink = Стоит каплю чернил

character-for-now = На время
character-same-numbers = те же числа
character-you-would-lose = Пропадёт вот что: {$rules}
character-put-on = Если надеть
character-in-place = Вместо {$name-gen}

flaws-no-line-just = прямо над ней нет рабочей строки
flaws-foe-has-just = только что сдвинутый враг не бывает на замахе
flaws-nobody-stands-in = в покинутой клетке никого нет, так что нужно слово «где», которое достаёт дальше
flaws-its-where-word = её слово «где» так далеко не достаёт
flaws-does-not-look = так далеко она цель не ищет
flaws-foe-has-just-attacked = только что атаковавший враг не бывает на замахе
flaws-foe-has-been = этот враг уже урезан или надписан
flaws-foe-has-come = подошедший к вам враг не бывает далеко
flaws-you-cannot-cut = так далеко вам не вырезать и не написать
flaws-foe-winds-up = замахнувшийся враг всегда на замахе
flaws-has-no-if = В ней нет «если», которое можно обратить.
flaws-its-occasion-comes = Повод для неё бывает лишь раз за ход, так что снова она не сработает.
flaws-does-nothing-foe = Врагу она ничего не делает, а значит, и вам тоже.
flaws-with-no-where = Без слова «где», которое достаёт дальше, сразу она никого не заденет.
flaws-with-no-if = Без «если» её слово «где» больше никого не заденет.

rule-and-its-word = {$rule} ({$word})
monster-sentence-start = {$Who}
monster-sentence-comma = ;{" "}
monster-sentence-and = ;{" "}
monster-struck-out = {"["}вычеркнуто: {$text}]
monster-cut = Без слова «{$word}» {$loss}.

victim-it = он
    .gen = него
    .dat = ему
    .acc = его
    .ins = ним
victim-them = жертва
    .gen = жертвы
    .dat = жертве
    .acc = жертву
    .ins = жертвой
    .omitted = yes
victim-nobody = пустота
    .gen = пустоты
    .dat = пустоте
    .acc = пустоту
    .ins = пустотой
victim-the-foe = враг
    .gen = врага
    .dat = врагу
    .acc = врага
    .ins = врагом
place-under = под {$whom-ins}
victim-everyone = все {$place}
    .gen = всех {$place}
    .dat = всем {$place}
    .acc = всех {$place}
    .ins = всеми {$place}
    .with = со всеми {$place}
place-underfoot = под собой
victim-nearest = ближайший враг в радиусе {$cells-gen}
    .gen = ближайшего врага в радиусе {$cells-gen}
    .dat = ближайшему врагу в радиусе {$cells-gen}
    .acc = ближайшего врага в радиусе {$cells-gen}
    .ins = ближайшим врагом в радиусе {$cells-gen}
victim-in-sight = одно существо на виду
    .gen = одного существа на виду
    .dat = одному существу на виду
    .acc = одно существо на виду
    .ins = одним существом на виду
victim-within = одно существо в радиусе {$cells-gen}
    .gen = одного существа в радиусе {$cells-gen}
    .dat = одному существу в радиусе {$cells-gen}
    .acc = одно существо в радиусе {$cells-gen}
    .ins = одним существом в радиусе {$cells-gen}
place-free-cell = на свободной клетке в радиусе {$range}
victim-beside = соседнее существо
    .gen = соседнего существа
    .dat = соседнему существу
    .acc = соседнее существо
    .ins = соседним существом
place-along = вдоль линии в {$cells-acc}
victim-first-in-line = первое существо на линии ({$cells})
    .gen = первого существа на линии ({$cells})
    .dat = первому существу на линии ({$cells})
    .acc = первое существо на линии ({$cells})
    .ins = первым существом на линии ({$cells})
place-line = на линии в {$cells-acc}
place-before = в трёх клетках перед собой
place-cone = в конусе длиной {$cells}
place-chosen = на выбранной клетке
place-blast = в радиусе {$cells-gen} от выбранного места
place-beside = вокруг себя
place-around = в радиусе {$steps-gen}
place-cross = в кресте с лучами в {$cells-acc}
victim-allies = каждый союзник в радиусе {$steps-gen}
    .gen = каждого союзника в радиусе {$steps-gen}
    .dat = каждому союзнику в радиусе {$steps-gen}
    .acc = каждого союзника в радиусе {$steps-gen}
    .ins = каждым союзником в радиусе {$steps-gen}
victim-whoever-is-there = стоящие там
    .gen = стоящих там
    .dat = стоящим там
    .acc = стоящих там
    .ins = стоящими там
place-there = там же
own-deal = { $who-gender ->
        [inf] нанести
       *[other] нанос{$who-it}
    }
own-hit = { $who-gender ->
        [inf] ударить
       *[other] бь{$who-yot}
    }
own-take = { $who-gender ->
        [inf] отнять
       *[other] отнима{$who-et}
    }
own-summon = { $who-gender ->
        [inf] призвать
       *[other] призыва{$who-et}
    }
effect-blow = {own-hit}{own-acc}
effect-blow-stronger = {own-hit}{own-acc} с силой +{$bonus}
effect-blow-weaker = {own-hit}{own-acc} с силой −{$less}
effect-damage = {own-deal}{own-dat} {$damage} урона
effect-fire = {own-deal}{own-dat} {$damage} урона огнём
effect-lightning = {own-deal}{own-dat} {$damage} урона молнией
effect-frost = {own-deal}{own-dat} {$damage} урона морозом
effect-heal = { $who-gender ->
        [inf] вернуть
       *[other] возвраща{$who-et}
    }{own-dat} {$amount} здоровья
effect-inflict = {$deed} на {$turns}
effect-cure = { $who-gender ->
        [inf] избавить
       *[other] избавля{$who-et}
    }{own-acc} от всех вредных состояний
effect-push = { $who-gender ->
        [inf] оттолкнуть
       *[other] отталкива{$who-et}
    }{own-acc} на {$cells-acc}
effect-pull = { $who-gender ->
        [inf] притянуть
       *[other] притягива{$who-et}
    }{own-acc} на {$cells-acc}
effect-swap = { $who-gender ->
        [inf] поменяться
       *[other] меня{$who-etsya}
    } местами {$whom-with}
effect-steal = { $who-gender ->
        [inf] украсть
       *[other] крад{$who-yut}
    } предмет у {$whom-gen}
effect-teach = { $who-gender ->
        [inf] получить
       *[other] получа{$who-et}
    } навык «{$perk}»
effect-teach-so-that = { $who-gender ->
        [inf] получить
       *[other] получа{$who-et}
    } навык «{$perk}»: отныне вы {$rules}
effect-flames = { $who-gender ->
        [inf] развести
       *[other] развод{$who-it}
    } огонь {$place} на {$turns}
effect-gas = { $who-gender ->
        [inf] выпустить
       *[other] выпуска{$who-et}
    } {$gas-acc} {$place}
effect-lay = { $who-gender ->
        [inf] оставить
       *[other] оставля{$who-et}
    } {$ground-acc} {$place}
effect-noise = { $who-gender ->
        [inf] всполошить
       *[other] тревож{$who-at}
    } всех монстров в радиусе {$steps-gen}
effect-summon = {own-summon} {$other-acc}
effect-summon-two = дважды {own-summon} {$other-acc}
effect-summon-many = {$count} { $count ->
        [one] раз
        [few] раза
       *[other] раз
    } {own-summon} {$other-acc}
effect-blink = { $who-gender ->
        [inf] оказаться
       *[other] оказыва{$who-etsya}
    } {$place}
effect-charge = { $who-gender ->
        [inf] устремиться
       *[other] устремля{$who-etsya}
    } вперёд
effect-perish = { $who-gender ->
        [inf] погибнуть
       *[other] погиба{$who-et}
    }
effect-reveal = { $who-gender ->
        [inf] открыть
       *[other] открыва{$who-et}
    } карту комнаты
effect-recharge = { $who-gender ->
        [inf] зарядить
       *[other] заряжа{$who-et}
    } ваши жезлы
effect-lend-trait = { $who-gender ->
        [inf] придать
       *[other] прида{$who-yot}
    }{own-dat} на {$turns} свойство «{$rule}»
effect-remove-trait = {own-take} у {$whom-gen} свойство «{$rule}»
effect-lend-ability = { $who-gender ->
        [inf] позволить
       *[other] позволя{$who-et}
    }{own-dat} {$turns} {$ability}
effect-remove-first-ability = {own-take} у {$whom-gen} первую способность
effect-remove-ability = {own-take} у {$whom-gen} способность номер {$number}
effect-damage-again = {own-deal}{own-dat} ещё {$damage} урона
effect-none = ничего не { $who-gender ->
        [inf] делать
       *[other] дела{$who-et}
    }
victim-you = вы
    .gen = себя
    .dat = себе
    .acc = себя
    .ins = собой
brief-damage = {$damage} урона
brief-element = {$element} {$damage}
brief-inflict = {$deed-brief}
rule-push-back = оттолкнуть
rule-pull-in = притянуть
rule-start-fire = развести огонь
rule-chill-slows-freezes = Мороз замедляет, а мокрых замораживает.
rule-chill-slows-for = Этот мороз замедляет на ход за единицу урона (до 4), а мокрых замораживает.
rule-shock-doubles-on = Молния бьёт мокрых вдвое сильнее и идёт по воде, даже к вам.
rule-rush-into-wall = Удар о стену с разбега оглушает.
rule-use = Примените, чтобы {$deeds}.
victim-of-a-throw = цель
    .gen = цели
    .dat = цели
    .acc = цель
    .ins = целью
place-landing = в месте падения
place-splash = в радиусе {$steps-gen} от места падения
item-thrown-and-kept = Бросьте, чтобы {$deeds}. Потом можно подобрать.
rule-throw = Бросьте, чтобы {$deeds}.
item-reloads = Запас: {$charges}. Восполняется, когда вы ждёте.
item-refills = Запас: {$charges}. Восполняется на каждом этаже.
rule-opens-every-lock = Отпирает все замки на этом этаже.
rule-pick-up-read = Поднимите, чтобы прочесть. Места не занимает и хранится в кодексе.
rule-spend-make-line = Потратьте, чтобы усилить строку на странице или улучшить снаряжение.
rule-has-no-use = В бою не пригодится.
ability-shown-and-slow = Замах: 1 ход, перезарядка: {$turns}.
ability-shown = Замах: 1 ход.
ability-slow = Перезарядка: {$turns}.
ability-rule = Когда {$ability-third}, {$deeds}.
rule-fights-on-your = Сражается на вашей стороне.
rule-takes-no-part = В боях не участвует.
inflict-burning = { $who-gender ->
        [inf] поджечь
       *[other] поджига{$who-et}
    }{own-acc}
    .brief = поджечь
inflict-poisoned = { $who-gender ->
        [inf] отравить
       *[other] отравля{$who-et}
    }{own-acc}
    .brief = отравить
inflict-wet = { $who-gender ->
        [inf] намочить
       *[other] моч{$who-at}
    }{own-acc}
    .brief = намочить
inflict-frozen = { $who-gender ->
        [inf] заморозить
       *[other] заморажива{$who-et}
    }{own-acc}
    .brief = заморозить
inflict-confused = { $who-gender ->
        [inf] запутать
       *[other] запутыва{$who-et}
    }{own-acc}
    .brief = запутать
inflict-asleep = { $who-gender ->
        [inf] усыпить
       *[other] усыпля{$who-et}
    }{own-acc}
    .brief = усыпить
inflict-afraid = { $who-gender ->
        [inf] напугать
       *[other] пуга{$who-et}
    }{own-acc}
    .brief = напугать
inflict-hasted = { $who-gender ->
        [inf] ускорить
       *[other] ускоря{$who-et}
    }{own-acc}
    .brief = ускорить
inflict-slowed = { $who-gender ->
        [inf] замедлить
       *[other] замедля{$who-et}
    }{own-acc}
    .brief = замедлить
inflict-shielded = { $who-gender ->
        [inf] прикрыть
       *[other] прикрыва{$who-et}
    }{own-acc} щитом
    .brief = дать щит
inflict-flying = { $who-gender ->
        [inf] поднять
       *[other] поднима{$who-et}
    }{own-acc} в воздух
    .brief = дать полёт
inflict-enraged = { $who-gender ->
        [inf] привести
       *[other] привод{$who-it}
    }{own-acc} в ярость
    .brief = разъярить

if-is = {$foe} {$condition}
if-is-not = {$foe} не {$condition}
if-alone = {$foe} один в радиусе {$steps-gen}
if-not-alone = {$foe} не один в радиусе {$steps-gen}
if-paired = {$foe} не один (рядом с ним или с вами есть другой)
if-not-paired = {$foe} один (рядом с ним и с вами нет других)
if-crowded = {$foe} в толпе (рядом с ним или с вами ещё хотя бы {$least})
if-not-crowded = {$foe} не в толпе (других рядом с ним или с вами меньше {$least})
if-far = {$foe} не ближе {$steps-gen} от вас
if-not-far = {$foe} ближе {$steps-gen} от вас
if-wounded = у {$foe-gen} не больше {$percent}% здоровья
if-not-wounded = у {$foe-gen} больше {$percent}% здоровья
if-wound-up = {$foe} на замахе
if-not-wound-up = {$foe} не на замахе
if-cornered = позади {$foe-gen} стена или существо
if-not-cornered = позади {$foe-gen} свободно
if-written = {$foe} урезан или надписан
if-not-written = {$foe} не урезан и не надписан
if-desperate = у вас не больше {$percent}% здоровья
if-not-desperate = у вас больше {$percent}% здоровья
line-rests-while-you = Пока у вас не больше четверти здоровья, строка отдыхает.
how-not = {$Line} срабатывает, когда её «если» ложно, а не когда истинно.
how-stored = За каждый ход боя без срабатывания множитель строки растёт на 1, до {$most}.
how-again = {$Line} может сработать {$times} { $times ->
        [one] раз
        [few] раза
       *[other] раз
    } за ход.
how-catching = Затем все недуги врага переходят на врагов в радиусе {$steps-gen} от него.
how-buried = {$Line} {$turns} лежит в земле за целью или в покинутой вами клетке, пока туда не ступит враг.
how-shared = {$Line} задевает и всех врагов рядом с союзниками, а союзникам помогает так же, как вам.
how-bloody = Каждое срабатывание стоит вам {$health} здоровья. {$rests}
how-wild = Всё, что достаётся врагу, достаётся и вам, но без усиления. {$rests}
how-inked = Каждое срабатывание стоит каплю чернил. Заглушите строку, чтобы их сберечь.
line-it = строка
others-bolt = ближайший из прочих в радиусе {$steps-gen} от вас
    .gen = ближайшего из прочих в радиусе {$steps-gen} от вас
    .dat = ближайшему из прочих в радиусе {$steps-gen} от вас
    .acc = ближайшего из прочих в радиусе {$steps-gen} от вас
    .ins = ближайшим из прочих в радиусе {$steps-gen} от вас
others-beam = все на линии в {$cells-acc} сквозь него
    .gen = всех на линии в {$cells-acc} сквозь него
    .dat = всем на линии в {$cells-acc} сквозь него
    .acc = всех на линии в {$cells-acc} сквозь него
    .ins = всеми на линии в {$cells-acc} сквозь него
    .with = со всеми на линии в {$cells-acc} сквозь него
others-cone = все в конусе длиной {$cells} в его сторону
    .gen = всех в конусе длиной {$cells} в его сторону
    .dat = всем в конусе длиной {$cells} в его сторону
    .acc = всех в конусе длиной {$cells} в его сторону
    .ins = всеми в конусе длиной {$cells} в его сторону
    .with = со всеми в конусе длиной {$cells} в его сторону
others-beside = все рядом с ним
    .gen = всех рядом с ним
    .dat = всем рядом с ним
    .acc = всех рядом с ним
    .ins = всеми рядом с ним
    .with = со всеми рядом с ним
others-around = все в радиусе {$steps-gen} от него
    .gen = всех в радиусе {$steps-gen} от него
    .dat = всем в радиусе {$steps-gen} от него
    .acc = всех в радиусе {$steps-gen} от него
    .ins = всеми в радиусе {$steps-gen} от него
    .with = со всеми в радиусе {$steps-gen} от него
others-cross = все в кресте с лучами в {$cells-acc} от него
    .gen = всех в кресте с лучами в {$cells-acc} от него
    .dat = всем в кресте с лучами в {$cells-acc} от него
    .acc = всех в кресте с лучами в {$cells-acc} от него
    .ins = всеми в кресте с лучами в {$cells-acc} от него
    .with = со всеми в кресте с лучами в {$cells-acc} от него
others-chain = другие по цепочке (до {$leaps}, прыжками до {$steps-gen})
    .gen = других по цепочке (до {$leaps}, прыжками до {$steps-gen})
    .dat = другим по цепочке (до {$leaps}, прыжками до {$steps-gen})
    .acc = других по цепочке (до {$leaps}, прыжками до {$steps-gen})
    .ins = другими по цепочке (до {$leaps}, прыжками до {$steps-gen})
others-kin = его сородичи на виду
    .gen = его сородичей на виду
    .dat = его сородичам на виду
    .acc = его сородичей на виду
    .ins = его сородичами на виду
others-every = все прочие на виду (при том же «если»)
    .gen = всех прочих на виду (при том же «если»)
    .dat = всем прочим на виду (при том же «если»)
    .acc = всех прочих на виду (при том же «если»)
    .ins = всеми прочими на виду (при том же «если»)
    .with = со всеми прочими на виду (при том же «если»)
behind-beam = все на линии в {$cells-acc} позади вас
    .gen = всех на линии в {$cells-acc} позади вас
    .dat = всем на линии в {$cells-acc} позади вас
    .acc = всех на линии в {$cells-acc} позади вас
    .ins = всеми на линии в {$cells-acc} позади вас
    .with = со всеми на линии в {$cells-acc} позади вас
behind-cone = все в конусе длиной {$cells} позади вас
    .gen = всех в конусе длиной {$cells} позади вас
    .dat = всем в конусе длиной {$cells} позади вас
    .acc = всех в конусе длиной {$cells} позади вас
    .ins = всеми в конусе длиной {$cells} позади вас
    .with = со всеми в конусе длиной {$cells} позади вас
behind-beside = все рядом с покинутой клеткой
    .gen = всех рядом с покинутой клеткой
    .dat = всем рядом с покинутой клеткой
    .acc = всех рядом с покинутой клеткой
    .ins = всеми рядом с покинутой клеткой
    .with = со всеми рядом с покинутой клеткой
behind-around = все в радиусе {$steps-gen} от покинутой клетки
    .gen = всех в радиусе {$steps-gen} от покинутой клетки
    .dat = всем в радиусе {$steps-gen} от покинутой клетки
    .acc = всех в радиусе {$steps-gen} от покинутой клетки
    .ins = всеми в радиусе {$steps-gen} от покинутой клетки
    .with = со всеми в радиусе {$steps-gen} от покинутой клетки
behind-cross = все в кресте с лучами в {$cells-acc} от покинутой клетки
    .gen = всех в кресте с лучами в {$cells-acc} от покинутой клетки
    .dat = всем в кресте с лучами в {$cells-acc} от покинутой клетки
    .acc = всех в кресте с лучами в {$cells-acc} от покинутой клетки
    .ins = всеми в кресте с лучами в {$cells-acc} от покинутой клетки
    .with = со всеми в кресте с лучами в {$cells-acc} от покинутой клетки
behind-chain = стоящие позади вас по цепочке (до {$foes-gen}, прыжками до {$steps-gen})
    .gen = стоящих позади вас по цепочке (до {$foes-gen}, прыжками до {$steps-gen})
    .dat = стоящим позади вас по цепочке (до {$foes-gen}, прыжками до {$steps-gen})
    .acc = стоящих позади вас по цепочке (до {$foes-gen}, прыжками до {$steps-gen})
    .ins = стоящими позади вас по цепочке (до {$foes-gen}, прыжками до {$steps-gen})
    .with = со стоящими позади вас по цепочке (до {$foes-gen}, прыжками до {$steps-gen})
behind-every = все на виду (при том же «если»)
    .gen = всех на виду (при том же «если»)
    .dat = всем на виду (при том же «если»)
    .acc = всех на виду (при том же «если»)
    .ins = всеми на виду (при том же «если»)
    .with = со всеми на виду (при том же «если»)
target-nearest = ближайший враг в радиусе {$steps-gen}
    .gen = ближайшего врага в радиусе {$steps-gen}
    .dat = ближайшему врагу в радиусе {$steps-gen}
    .acc = ближайшего врага в радиусе {$steps-gen}
    .ins = ближайшим врагом в радиусе {$steps-gen}
echo-once = {$Line} повторяется в конце хода.
echo-twice = {$Line} повторяется в конце этого и следующего хода.
echo-often = {$Line} повторяется в конце хода {$turns} { $turns ->
        [one] раз
        [few] раза
       *[other] раз
    } подряд.
target-near-it = ближайший враг в радиусе {$steps-gen} оттуда
    .gen = ближайшего врага в радиусе {$steps-gen} оттуда
    .dat = ближайшему врагу в радиусе {$steps-gen} оттуда
    .acc = ближайшего врага в радиусе {$steps-gen} оттуда
    .ins = ближайшим врагом в радиусе {$steps-gen} оттуда
target-of-line-above = тот же враг (а если его нет — {$other})
    .gen = того же врага (а если его нет — {$other-gen})
    .dat = тому же врагу (а если его нет — {$other-dat})
    .acc = того же врага (а если его нет — {$other-acc})
    .ins = тем же врагом (а если его нет — {$other-ins})
target-attacker = нападавший
    .gen = нападавшего
    .dat = нападавшему
    .acc = нападавшего
    .ins = нападавшим
line-add-any-other = {$fading} Добавьте слово любого другого рода.
line-line-blank = Эта строка пуста.
line-never-fires = Она не сработает.
line-never-fires-2 = Она не сработает: {$reason}.
kind-when = когда
kind-if = если
kind-how = как
kind-where = где
kind-do = что
kind-write = надпись
line-when-word-says = Слово «когда» задаёт, что запускает строку. Без него она срабатывает, когда вы бьёте.
line-if-word-lets = Со словом «если» строка срабатывает лишь при условии, зато сильнее.
line-how-word-changes = Слово «как» меняет работу строки.
line-where-word-spreads = Со словом «где» строка задевает больше врагов.
line-do-word-what = Слово «что» — это действие строки. Оно нужно каждой.
line-write-word-goes = «Надпись» не вплетают в строку. Её пишут на существе или на себе.
line-from-floor-on = С этажа {$saturating_add} строка из одних слов «что» не наносит урона и никому не мешает.
line-lines-fire-from = Строки срабатывают сверху вниз, каждая — раз за ход.
line-line-stronger-when = Строка сильнее, если другая выполняет её «если» или запускает её.
line-line-weaker-for = Строка слабее на {$repeated}% за каждое слово, которое уже есть выше.
line-buried = {$when}, строка уходит в землю. Когда на неё ступает враг
line-if = {$opening}, если {$proviso}
line-without-verb = {$Opening}… Нужно слово «что».
victim-beside-allies = каждый враг рядом с союзником
    .gen = каждого врага рядом с союзником
    .dat = каждому врагу рядом с союзником
    .acc = каждого врага рядом с союзником
    .ins = каждым врагом рядом с союзником
place-left-and-under = в покинутой клетке и под {$whom-ins}
place-left = в покинутой клетке
line-sentence = {$Opening}: {$deeds}.
line-line-half-as = Строка вдвое слабее.
line-line-twice-as = Строка вдвое сильнее.
line-line-times-as = Строка в {$percent} { $percent ->
        [one] раз
        [few] раза
       *[other] раз
    } сильнее.
line-line-stronger = Строка сильнее на {$percent}%.
line-line-weaker = Строка слабее на {$percent}%.
line-lines-move-monster = Строки сдвигают монстра не чаще раза в два хода.
line-once-ends-no = Когда это пройдёт, строки не мешают ему {$steeled_turns} { $steeled_turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
line-once-line-has = С боссом это удаётся снова лишь после его атаки.
line-lines-help-you = Строки помогают вам не чаще раза в {$turns}.
line-you-can-also = Слово можно и написать на монстре: тогда это будут делать его удары.
word-step = Когда вы шагаете, строка срабатывает в покинутой клетке, до {$steps-gen} подряд.
word-when-at = Строка срабатывает, {$when}. Цель — {$whom}.
word-when = Строка срабатывает, {$when}.
word-if = Строка срабатывает, только если {$proviso}.
line-the-line = строка
word-how = Меняет работу строки. {$rule}
line-its-line = строка
word-where = Строка задевает врага и {$others-acc}.
word-write = Напишите на существе, и на {$turns} оно изменится. {$rules}

price-ink = {$amount} { $amount ->
        [one] капля
        [few] капли
       *[other] капель
    } чернил
    .acc = {$amount} { $amount ->
            [one] каплю
            [few] капли
           *[other] капель
        } чернил
price-health = {$amount} здоровья
whoever-walks-in = вошедший
    .gen = вошедшего
    .dat = вошедшему
    .acc = вошедшего
    .ins = вошедшим
script-monsters-keep-off = Монстры сюда не ступают.
script-something-must-be = Сначала нужно кое-что сделать на этом этаже, иначе внизу не будет пути.
script-there-no-way = Внизу не пройти без {$things-gen}.
plate-elsewhere = {" "}в другой комнате («{$room}»)
plate-opens = открывает {$barrier-acc}{$place}
plate-shuts = закрывает {$barrier-acc}{$place}
plate-lays = создаёт {$ground-acc}{$place}
plate-brings = вызывает {$thing-acc}{$place}
script-angers-someone = кого-то злит{$place}
script-wins-someone-over = кого-то задабривает{$place}
script-gives-you = даёт вам {$stack-acc}
script-ends-floor = завершает этаж
script-wins-run = приносит победу
script-loses-run = приносит поражение
plate-later = через {$turns} {$deeds}
plate-rising = Поднимаясь, она {$deeds}.
plate-alone = Она {$deeds}.
plate-with-all = Когда нажаты все остальные, она {$deeds}.
plate-with-more = Вместе с чем-то ещё она {$deeds}.
script-plate-foot-boulder = Плита: её нажимает нога, валун или брошенная вещь.
script-plate = Плита: {$load_rule}.
script-holds-nearest-gate = Держит открытой ближайшую решётку.
script-down-only-while = нажата, лишь пока на ней кто-то стоит или лежит валун либо предмет
script-down-only-while-boulder = нажата, лишь пока на ней лежит валун
portal = Портал: войдёте — и выйдете в другом месте.
portal-to-room = Портал: войдёте — и окажетесь{$place}.

sums-for-honing-perks = за оттачивание и навыки
factor-word = за «{$word}»
factor-repeated = за повтор «{$word}»
sums-set-up-by = за подготовку строкой {$line}
sums-set-off-by = за запуск строкой {$line}
sums-for-foes = за {$count} { $count ->
        [one] врага
       *[other] врагов
    }
sums-stored-up = накоплено
sums-learnt-by-foe = за привыкание врага
sums-resisted-by-foe = за стойкость врага
sums-makes-its-if = выполняет её «если»
sums-sets-off = запускает её
sums-when-line = {$times}, когда строка {$line} {$how}
sums-which-makes-damage = : итого {$damage} урона
sums-it-is = Сила {$leads}{$total}.
sums-gains-for-each = Сильнее на {$each_foe}% за каждого врага после первого.
sums-its-numbers-include = Уже учтено: {$factors}.

condition-title = {$condition-noun}
element-fire = огонь
    .gen = огня
    .dat = огню
    .acc = огонь
    .ins = огнём
    .prep = огне
    .gender = m
element-lightning = молния
    .gen = молнии
    .dat = молнии
    .acc = молнию
    .ins = молнией
    .prep = молнии
    .gender = f
element-frost = мороз
    .gen = мороза
    .dat = морозу
    .acc = мороз
    .ins = морозом
    .prep = морозе
    .gender = m
element-poison = яд
    .gen = яда
    .dat = яду
    .acc = яд
    .ins = ядом
    .prep = яде
    .gender = m
terms-walk-into-push = шагните, чтобы толкнуть. Нажимает плиты, давит ловушки, заваливает глубокую воду, лаву и пропасть
terms-shuts-behind-you = закрывается за вами, не пропускает взгляд, снаряды и газ. Горит
terms-walk-into-with = шагните в неё с ключом от этого этажа
terms-plate-opens-or = её открывает плита, а если плиты нет — гибель последнего врага
terms-foot-or-thrown = наступите или бросьте сюда вещь, и откроется ближайшая решётка
terms-hides-what-lies = заслоняет обзор, пока не примята. Горит
terms-fire-spreads-through = по ней расходится огонь
terms-blocks-way-view = закрывает путь и обзор. Горит
terms-makes-you-wet = мочит, проводит молнию и замерзает
terms-damage-on-entering = {$drowning_damage} урона при входе и каждый ход, если не плыть и не лететь. Замерзает
terms-whoever-pushed-slides = кого толкнули, тот скользит дальше. Тает от огня
terms-death-all-cannot = смерть всем, кто не летает
terms-damage-on-entering-each = {$lava_damage} урона при входе и каждый ход, поджигает. Застывает от мороза
terms-damage-whoever-steps = {$spike_damage} урона тому, кто ступит или кого сюда толкнут
terms-foot-or-thrown-thing = шаг или брошенная вещь поджигает эту клетку и восемь соседних
terms-foot-or-thrown-thing-lets = шаг или брошенная вещь выпускает ядовитый газ
terms-walk-into-push-or = заденьте её, толкните или бросьте в неё вещь, и огонь зальёт три клетки за ней
terms-take-what-lies = возьмите вещь с одного, и соседние рассыплются вместе с сокровищами
gas-poison = ядовитый газ
    .gen = ядовитого газа
    .dat = ядовитому газу
    .acc = ядовитый газ
    .ins = ядовитым газом
    .prep = ядовитом газе
    .gender = m
gas-firedamp = гремучий газ
    .gen = гремучего газа
    .dat = гремучему газу
    .acc = гремучий газ
    .ins = гремучим газом
    .prep = гремучем газе
    .gender = m
terms-poisons-whoever-in = отравляет всех, кто в нём. Расползается и редеет, а в огне сгорает
terms-harmless-until-fire = безвреден, пока нет огня. От огня всё облако взрывается: {$explosion_damage} урона
terms-damage-turn-lights = {$burn_damage} урона за ход, поджигает землю. Гаснет в воде
terms-damage-turn = {$poison_damage} урона за ход
terms-lightning-does-double = молния вдвое сильнее, огонь вдвое слабее, а мороз замораживает
terms-cannot-act-next = нельзя действовать. Следующий удар вдвое сильнее и освобождает
terms-steps-at-random = шаги наугад и удары по кому попало
terms-blows-do-double = удары по спящему вдвое сильнее. Сон уходит, если подойти на {$stir_steps} { $stir_steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
terms-shrinks-from-fight = не даёт вступить в бой
terms-acts-twice-as = вдвое больше действий, чем у противника
terms-acts-half-as = вдвое меньше действий, чем у противника
terms-next-sudden-damage = отменяет следующий разовый урон
terms-passes-over-water = вода, лава, пропасти и ловушки не помеха
terms-power = +{$rage_power} к силе
terms-when-you-strike = когда вы бьёте
terms-when-you-struck = когда вас бьют
terms-when-foe-dies = когда враг гибнет
terms-when-you-step = когда вы шагаете
terms-when-you-wait = когда вы ждёте
terms-when-foe-collides = когда враг врезается
terms-when-foe-winds = когда враг замахивается
terms-when-marked-attack = когда отмеченная атака минует вас
terms-when-you-cut = когда вы урезаете или надписываете врага
terms-when-line-above = когда сработала строка выше
terms-when-thing-you = когда падает брошенная вами вещь
terms-when-anyone-but = когда врага ранит кто-то, кроме вас
terms-when-foe-pushed = когда врага толкают, тянут или переставляют
terms-when-foe-comes = когда враг подходит к вам
terms-when-burning-poison = когда врага ранит горение, яд или земля
terrain-wall = стена
    .gen = стены
    .dat = стене
    .acc = стену
    .ins = стеной
    .prep = стене
    .gender = f
terrain-floor = пол
    .gen = пола
    .dat = полу
    .acc = пол
    .ins = полом
    .prep = полу
    .gender = m
terrain-stairs = лестница
    .gen = лестницы
    .dat = лестнице
    .acc = лестницу
    .ins = лестницей
    .prep = лестнице
    .gender = f
terrain-door = дверь
    .gen = двери
    .dat = двери
    .acc = дверь
    .ins = дверью
    .prep = двери
    .gender = f
terrain-open-door = открытая дверь
    .gen = открытой двери
    .dat = открытой двери
    .acc = открытую дверь
    .ins = открытой дверью
    .prep = открытой двери
    .gender = f
terrain-locked-door = запертая дверь
    .gen = запертой двери
    .dat = запертой двери
    .acc = запертую дверь
    .ins = запертой дверью
    .prep = запертой двери
    .gender = f
terrain-gate = решётка
    .gen = решётки
    .dat = решётке
    .acc = решётку
    .ins = решёткой
    .prep = решётке
    .gender = f
terrain-open-gate = открытая решётка
    .gen = открытой решётки
    .dat = открытой решётке
    .acc = открытую решётку
    .ins = открытой решёткой
    .prep = открытой решётке
    .gender = f
terrain-plate = плита
    .gen = плиты
    .dat = плите
    .acc = плиту
    .ins = плитой
    .prep = плите
    .gender = f
terrain-pressed-plate = нажатая плита
    .gen = нажатой плиты
    .dat = нажатой плите
    .acc = нажатую плиту
    .ins = нажатой плитой
    .prep = нажатой плите
    .gender = f
terrain-tall-grass = высокая трава
    .gen = высокой травы
    .dat = высокой траве
    .acc = высокую траву
    .ins = высокой травой
    .prep = высокой траве
    .gender = f
terrain-grass = трава
    .gen = травы
    .dat = траве
    .acc = траву
    .ins = травой
    .prep = траве
    .gender = f
terrain-shelf = стеллаж
    .gen = стеллажа
    .dat = стеллажу
    .acc = стеллаж
    .ins = стеллажом
    .prep = стеллаже
    .gender = m
terrain-ash = пепел
    .gen = пепла
    .dat = пеплу
    .acc = пепел
    .ins = пеплом
    .prep = пепле
    .gender = m
terrain-shallow-water = мелководье
    .gen = мелководья
    .dat = мелководью
    .acc = мелководье
    .ins = мелководьем
    .prep = мелководье
    .gender = n
terrain-deep-water = глубокая вода
    .gen = глубокой воды
    .dat = глубокой воде
    .acc = глубокую воду
    .ins = глубокой водой
    .prep = глубокой воде
    .gender = f
terrain-ice = лёд
    .gen = льда
    .dat = льду
    .acc = лёд
    .ins = льдом
    .prep = льду
    .gender = m
terrain-chasm = пропасть
    .gen = пропасти
    .dat = пропасти
    .acc = пропасть
    .ins = пропастью
    .prep = пропасти
    .gender = f
terrain-lava = лава
    .gen = лавы
    .dat = лаве
    .acc = лаву
    .ins = лавой
    .prep = лаве
    .gender = f
terrain-spikes = шипы
    .gen = шипов
    .dat = шипам
    .acc = шипы
    .ins = шипами
    .prep = шипах
    .gender = pl
terrain-fire-trap = огненная ловушка
    .gen = огненной ловушки
    .dat = огненной ловушке
    .acc = огненную ловушку
    .ins = огненной ловушкой
    .prep = огненной ловушке
    .gender = f
terrain-gas-trap = газовая ловушка
    .gen = газовой ловушки
    .dat = газовой ловушке
    .acc = газовую ловушку
    .ins = газовой ловушкой
    .prep = газовой ловушке
    .gender = f
terrain-lamp = лампа
    .gen = лампы
    .dat = лампе
    .acc = лампу
    .ins = лампой
    .prep = лампе
    .gender = f
terrain-pedestal = постамент
    .gen = постамента
    .dat = постаменту
    .acc = постамент
    .ins = постаментом
    .prep = постаменте
    .gender = m
terrain-sign = табличка
    .gen = таблички
    .dat = табличке
    .acc = табличку
    .ins = табличкой
    .prep = табличке
    .gender = f
terrain-boulder = валун
    .gen = валуна
    .dat = валуну
    .acc = валун
    .ins = валуном
    .prep = валуне
    .gender = m
terrain-secret-door = потайная дверь
    .gen = потайной двери
    .dat = потайной двери
    .acc = потайную дверь
    .ins = потайной дверью
    .prep = потайной двери
    .gender = f
terrain-portal = портал
    .gen = портала
    .dat = порталу
    .acc = портал
    .ins = порталом
    .prep = портале
    .gender = m
condition-burning = гор{$who-it}
    .noun = горение
    .dat = горению
condition-poisoned = отравлен{$who-o}
    .noun = отравление
    .dat = отравлению
condition-wet = мокр{$who-yj}
    .noun = сырость
    .dat = сырости
condition-frozen = заморожен{$who-o}
    .noun = заморозка
    .dat = заморозке
condition-confused = запутан{$who-o}
    .noun = путаница
    .dat = путанице
condition-asleep = сп{$who-it}
    .noun = сон
    .dat = сну
condition-afraid = напуган{$who-o}
    .noun = страх
    .dat = страху
condition-hasted = ускорен{$who-o}
    .noun = ускорение
    .dat = ускорению
condition-slowed = замедлен{$who-o}
    .noun = замедление
    .dat = замедлению
condition-shielded = под щитом
    .noun = щит
    .dat = действию щита
condition-flying = лет{$who-it}
    .noun = полёт
    .dat = чарам полёта
condition-enraged = в ярости
    .noun = ярость
    .dat = ярости
way-north = север
    .dat = северу
way-north-east = северо-восток
    .dat = северо-востоку
way-east = восток
    .dat = востоку
way-south-east = юго-восток
    .dat = юго-востоку
way-south = юг
    .dat = югу
way-south-west = юго-запад
    .dat = юго-западу
way-west = запад
    .dat = западу
way-north-west = северо-запад
    .dat = северо-западу


whoever-is-hit = цель
    .gen = цели
    .dat = цели
    .acc = цель
    .ins = целью
trait-on-hit = при ударе {$deeds}
    .lost = при ударе больше не {$deeds}
trait-on-death = при гибели {$deeds}
    .lost = больше не лопа{$who-etsya} при гибели
trait-sorcery = нанос{$who-it} на {$amount} больше урона любым способом, кроме удара
trait-charges = получа{$who-et} от каждого жезла на {$amount} { $amount ->
        [one] заряд
        [few] заряда
       *[other] зарядов
    } больше
trait-shoves = толка{$who-et} на {$cells-acc} дальше, с уроном +{$amount}
trait-thorns = отвеча{$who-et} на удар вблизи, нанося {$amount} урона
    .lost = больше не ран{$who-it} в ответ на удар вблизи
trait-drains = восполня{$who-et} до {$amount} здоровья каждым ударом вблизи
trait-feeds = восполня{$who-et} {$amount} здоровья за убийство
trait-regenerates = восполня{$who-et} {$amount} здоровья за ход (кроме ходов горения и отравления)
    .lost = больше не леч{$who-atsya} каждый ход
trait-weak = получа{$who-et} двойной урон от {$element-gen}
trait-sweeps = бь{$who-yot} сразу всех вокруг себя
trait-pierces = пронза{$who-et} врага и того, кто за ним
trait-lunges = бь{$who-yot} вдвое сильнее, шагнув прямо на врага
    .lost = больше не дела{$who-et} выпадов
trait-ambushes = нанос{$who-it} тройной урон спящим и двойной — запутанным, напуганным, оглушённым и замахнувшимся
    .lost = больше не бь{$who-yot} сильнее, застав врасплох
trait-braced = получа{$who-et} +1 к защите за каждого врага рядом, кроме первого
trait-flies = лета{$who-et}
trait-swims = плава{$who-et}
trait-heavy = не подда{$who-yotsya} толчкам из-за веса
    .lost = теперь подда{$who-yotsya} толчкам
trait-fast = двига{$who-etsya} быстро
trait-slow = двига{$who-etsya} медленно
    .lost = больше не медл{$who-it}
trait-quiet = не буд{$who-it} спящих, проходя мимо
    .lost = теперь буд{$who-it} спящих, проходя мимо
trait-loud = буд{$who-it} спящих вблизи каждым шагом
trait-trail = оставля{$who-et} за собой {$ground-acc}
trait-fire-trail = оставля{$who-et} за собой огонь
trait-splits = дел{$who-itsya} надвое от несмертельного удара
trait-becomes = восста{$who-yot} в облике {$other-gen}
trait-rooted = не сход{$who-it} с места даже от толчка
    .lost = теперь {$who-can} сойти с места
trait-aquatic = не покида{$who-et} воду
    .lost = теперь {$who-can} выйти из воды
trait-wary = не вход{$who-it} в коридор в одиночку
    .lost = больше не бо{$who-itsya} коридоров
trait-skirmishes = отступа{$who-et} после каждого удара
trait-keeps-away = держ{$who-atsya} на расстоянии
trait-hunts = всюду чу{$who-et} врага
trait-boss = счита{$who-etsya} боссом
trait-learns = получа{$who-et} от строки на {$percent}% меньше урона с каждым срабатыванием (пока та не отдохнёт столько же ходов) и {$who-can} за один ход шагнуть и атаковать, если враг за углом или бежит дольше {$steps-gen}
trait-heeds-when = получа{$who-et} вдвое меньше урона от строк без слова «когда»
trait-heeds-if = получа{$who-et} вдвое меньше урона от строк без слова «если»
trait-heeds-where = получа{$who-et} вдвое меньше урона от строк без слова «где»
trait-heeds-lead = получа{$who-et} вдвое меньше урона от строк, не подготовленных и не запущенных другой строкой
trait-reads-page = превраща{$who-et} каждую строку страницы в свою атаку
gain-less = −{$amount} к {$what-dat}
gain-more = +{$amount} к {$what-dat}
number-health = здоровье
    .dat = здоровью
number-power = сила
    .dat = силе
number-defense = защита
    .dat = защите
trait-numbers = получа{$who-et} {$gains}
trait-resists = не бо{$who-itsya} {$elements-gen}
    .lost = теперь бо{$who-itsya} {$elements-gen}
trait-immune = не подда{$who-yotsya} {$conditions-dat}
    .lost = теперь подда{$who-yotsya} {$conditions-dat}
trait-ability = {$who-can} {$ability}
trait-ability-lost = больше не {$who-can} {$ability}
ability-read-out = зачитывать «{$words}»
    .third = зачитывает «{$words}»
loan-on-hit = при ударе
loan-on-death = при гибели
loan-knack = умение
loan-health = здоровье
loan-power = сила
loan-defense = защита
loan-sorcery = чары
loan-charges = заряды
loan-shoves = толчок
loan-thorns = колючки
loan-drains = вампиризм
loan-feeds = добыча
loan-regenerates = заживление
loan-resists = стойкость
loan-weak-to = уязвимость
loan-immune = иммунитет
loan-sweeps = размах
loan-pierces = пробой
loan-lunges = выпад
loan-ambushes = засада
loan-braced = стойка
loan-flies = полёт
loan-swims = плавание
loan-heavy = тяжесть
loan-fast = быстрота
loan-slow = медлительность
loan-quiet = тишина
loan-loud = шум
loan-trail = след
loan-fire-trail = огненный след
loan-splits = деление
loan-becomes = перерождение
loan-rooted = корни
loan-aquatic = жизнь в воде
loan-wary = осторожность
loan-skirmishes = отскок
loan-keeps-away = дистанция
loan-hunts = охота
loan-boss = босс
loan-learns = обучение
loan-heeds = придирчивость
loan-reads-page = чтение
knack-lines = получа{$who-et} ещё {$count} { $count ->
        [one] строку
        [few] строки
       *[other] строк
    } на странице
knack-ink = получа{$who-et} на каждом этаже ещё {$amount} { $amount ->
        [one] каплю
        [few] капли
       *[other] капель
    } чернил и нос{$who-it} на {$amount} больше
knack-range = выреза{$who-et} и пиш{$who-ut} на {$steps} дальше
knack-lasting = продлева{$who-et} свои надписи на {$turns}
knack-wider = расширя{$who-et} охват каждого слова «где» на {$more}
knack-stride = {$who-can} запускать строку на ходу на {$steps} { $steps ->
        [one] шаг
        [few] шага
       *[other] шагов
    } дольше
knack-rested = жд{$who-yut} новой помощи строк на {$turns} меньше
knack-stronger = усилива{$who-et} на {$percent}% каждую строку со словом «{$kind}»
knack-terse = усилива{$who-et} на {$percent}% каждую строку из одного слова
knack-counts-as = запуска{$who-et} строки «{$usual}» ещё и тогда, {$other}
whoever-is-cut = урезанный враг
    .gen = урезанного врага
    .dat = урезанному врагу
    .acc = урезанного врага
    .ins = урезанным врагом
knack-second-verbs = {$who-can} вплести в каждую строку второе слово «что»
knack-refrain = {$who-can} запустить первую строку дважды за ход
knack-cuts-both = одним вырезом лиша{$who-et} монстра обоих свойств, а выбранное слово оставля{$who-et} себе
knack-quick-cuts = выреза{$who-et} слова, не тратя хода
knack-quick-writing = пиш{$who-ut}, не тратя хода
knack-keeps-words = получа{$who-et} слово назад, вплетая в бою другое на его место
trait-loses = теря{$who-et} +{$amount} к {$what-dat}
trait-lost = {$rule-lost}
traits-hardly-enemy-starts = Почти никто из врагов поначалу не спит.
traits-enemies-start-asleep = Поначалу спит {$percent}% врагов.
traits-all-words-missing = Недостаёт {$percent}% всех слов.
traits-enemies-health-past = Здоровье врагов сверх первых 10 выше на {$percent}%.
traits-every-floor-can = Причуда есть на каждом этаже, где она возможна.
traits-floors-can-have = Причуда есть на {$percent}% этажей, где она возможна.
