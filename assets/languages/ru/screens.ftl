### Russian: the screens and the boxes beside the board.

ui-all = Все
ui-back = назад
ui-your-character = Ваш персонаж
ui-close = закрыть
ui-nothing-found = Ничего не найдено.
ui-health-power-defense = здоровье {$hp}, сила {$power}, защита {$defense}
ui-cancel = отмена
ui-unexplored = Не изучено
ui-travel = идти
ui-copy-your-result = Скопировать результат
ui-won = Победа
ui-daily-run = Забег дня
ui-read-log = Читать журнал
ui-quit = Выйти
ui-try-floor-again = Пройти этаж заново
ui-turn-back = Вернуть ход
ui-show-way-out = показать спасение
ui-try-from-there = играть оттуда
ui-help = Справка
ui-history = История
ui-custom-levels = Свои уровни
ui-codex = Кодекс
ui-settings = Настройки
ui-files = Файлы
ui-play = играть
ui-your-goal = Ваша цель: {$goal}
ui-level = Уровень {$level}

badges-earned = Получены
badges-try-for = Впереди
badges-told-unearned = {$name}: пока нет.
badges-told-earned = {$name}: уже есть.
order-progress = успехам
order-name = имени
badges-badges = Значки: {$earned} из {$all}

character-health-power-defense = здоровье {$most}, сила {$power}, защита {$defense}, чернила {$ink}
character-page = Страница
character-go-down = спуститься
sheet-level = Уровень {$level}, опыт {$experience}; следующий — при {$next}. Счёт {$score}.
sheet-last-level = Уровень {$level}, опыт {$experience}. Счёт {$score}.

codex-monsters = Монстры
codex-items = Предметы
codex-words = Слова
codex-pages = Страницы
codex-not-met-yet = Не встречалось
order-kind-and-strength = роду и силе
codex-entered-here-when = Запись появится после первой встречи.
codex-codex-met = Кодекс: {$met} из {$all}
codex-leads-to = Вы выяснили, что оно ведёт к словам: {$words}.
codex-follows-from = Вы выяснили, что к нему ведут слова: {$words}.
codex-kind = Род: «{$kind}»

cursor-you-there-already = Вы уже здесь.
cursor-beside-you-step = Враг рядом. Шагните на него, чтобы ударить.
cursor-next-enemy = другой враг
cursor-write-on-whom = На ком написать «{$word}»? Можно на себе. Нужна капля чернил.
cursor-write = писать
cursor-use = применить
cursor-pick-target-for = Выберите цель для {$name-gen}
cursor-throw = бросить
cursor-throw-where = Куда бросить {$name-acc}?
cursor-throw-away = выбросить
cursor-throw-away-2 = Выбросить {$name-acc}?
cursor-not-made-for = Эта вещь не для метания и вреда не причинит.
cursor-careful = Осторожно! {$outcome}
cursor-you-see = Вы видите
cursor-you-remember = Вы помните
cursor-done = готово

cutting-tap-again-cut = Коснитесь «{$name}» ещё раз, чтобы вырезать.
cutting-next-monster = другой монстр
cutting-cut-which-word = Что вырезать? Уйдёт 1 капля чернил из {$ink}.
cutting-word = «{$kind}»
cutting-turn = В этот ход:{" "}
cutting-yours-use = Вам даст:{" "}
cutting-on-your-page = На странице:{" "}

daily-today = {$day} {$month-gen}: {$class}, издание {$edition}.
daily-continue-your-try = Продолжить попытку
daily-play-your-first = Начать первую попытку
daily-play-again = Сыграть ещё раз
daily-race-challenge-you = Принять вызов из буфера
daily-floor = Этаж {$depth}
daily-proven-winnable-par = Победа доказана. Норма счёта: {$par}.
daily-no-win-was = Победа не найдена, так что нормы нет.
daily-working-out-its = Считаем норму…
daily-month = {$Month} {$year}
daily-frame-marks-first = В рамке — первая попытка.
daily-month-before = месяц назад
daily-month-after = месяц вперёд
month-1 = январь
    .gen = января
month-2 = февраль
    .gen = февраля
month-3 = март
    .gen = марта
month-4 = апрель
    .gen = апреля
month-5 = май
    .gen = мая
month-6 = июнь
    .gen = июня
month-7 = июль
    .gen = июля
month-8 = август
    .gen = августа
month-9 = сентябрь
    .gen = сентября
month-10 = октябрь
    .gen = октября
month-11 = ноябрь
    .gen = ноября
month-12 = декабрь
    .gen = декабря
weekday-1 = Пн
weekday-2 = Вт
weekday-3 = Ср
weekday-4 = Чт
weekday-5 = Пт
weekday-6 = Сб
weekday-7 = Вс

dialog-any-key = Любая клавиша
dialog-any-other-key = Другая клавиша
dialog-name = Имя: {$typed}_

end-watch-win-seed = Победа на этом зерне
end-play-on-from = Играть с этажа {$depth}
end-seed-proven-winnable = Победа на этом зерне доказана.
end-win-was-still = При входе на этаж {$depth} победа была ещё возможна.
end-no-win-was = С более поздних этажей, как вы на них пришли, победа не найдена.
end-looking-for-last = Ищем последний этаж, с которого можно было победить…
end-another-run = Новый забег
end-same-seed-again = То же зерно
end-retry-floor = Этаж заново
end-marked-as-practice = как тренировка
end-main-menu = Главное меню
end-story-run = Летопись забега
end-watch-replay = Смотреть повтор
end-start-from-first = Начать с первого этажа
end-go-on-into = Дальше, в Приложение
end-win-stays-win = победа сохранится
end-looking-for-turn = Ищем ход, на котором можно было спастись…
end-you-came-through = Вы прошли «{$pack}» и уцелели.
end-you-win = Победа
end-end = Конец
end-killed-by-in = Причина гибели: {$killer}. Место: {$place}. Победа за вами.
end-you-lose = Поражение
end-you-died = Вы погибли
end-killed = Причина: {$killer}. Место: {$place}.
end-score-rank = Счёт {$score}, место {$rank} из {$runs}
end-score-not-ranked = Счёт {$score}, вне зачёта
end-level = {$class}, уровень {$level}
end-edition-now-open = Открыто издание {$number}.
end-facts = {$facts}. Зерно {$seed}

help-pink-number-over = Розовое число над вами — урон, если ждать. Наведите на клетку или осмотрите её, чтобы узнать цену шага.
help-walk-into-enemy = Шагните на врага, чтобы ударить. Урон — это сила минус защита, без кубиков.
help-nothing-heals-by = Раны сами не заживают, а убитые не возвращаются.
help-move-refused-costs = Невозможное действие не тратит ход. Игра сохраняется сама.
help-chevron-marks-stairs = Уголком отмечены лестницы и выходы. Монстры следом не идут.
help-shift-with-move = Шаг с Shift — это бег.
help-two-arrows-together = Две стрелки сразу или Ctrl со стрелкой — шаг по диагонали.
help-click-walk-or = Щелчок — идти или бить, щелчок по себе — действовать или ждать.
help-right-button-goes = Правая кнопка — назад.
help-tap-walk-or = Касание — идти или бить, касание себя — действовать или ждать.
help-hold-finger-on = Задержите палец на чём угодно, чтобы осмотреть.
help-left-stick-moves = Левый стик ведёт в восемь сторон.
help-pause-menu-has = Всё, на что нет кнопки, есть в меню паузы.
help-keys = Клавиши
help-moving = Движение
help-board = Поле
help-for-authors = Авторам
help-without-sight = Вслепую
help-will-hurt-you = ранит вас
help-prepares-attack = готовит атаку
help-will-use-power = применит умение
help-will-hit-but = ударит, но не ранит вас
help-coming = идёт к вам
help-will-back-away = отступит
help-asleep = спит
help-will-do-nothing = бездействует
help-will-die = погибнет
help-on-your-side = на вашей стороне
help-attack-lands-here = сюда придётся атака
help-fire-or-gas = будет огонь или газ
help-step-safety = безопасный шаг
help-worse-than-waiting = хуже, чем ждать
help-step-your-death = смертельный шаг
help-screen-reader-told = Экранный диктор читает каждый ход, начиная с опасности. Эти клавиши расскажут больше и не тратят ход.
help-exploring-fighting-nearest = Для исследования, боя с ближайшим врагом и пути к лестнице есть свои клавиши. Осмотр опишет любую клетку и отведёт к ней.
help-room-text-file = Комната — это текстовый файл. Нарисуйте её в редакторе или сохраните как текст, и она изменится в этом окне.

how-click = Щёлкните по {$target-dat}
how-tap = Коснитесь {$target-gen}
how-open-page = Откройте страницу из меню паузы
how-open-menu = Откройте меню паузы
how-press = Нажмите {$key}
target-quill = перо
    .gen = пера
    .dat = перу
hints-pink-cells-about = По розовым клеткам вот-вот ударят. Уйдите с них.
hint-landing-by-touch = Крылья не вечны. Коснитесь твёрдой земли, чтобы долететь туда кратчайшим путём.
hint-landing = Крылья не вечны. Щёлкните по твёрдой земле, чтобы долететь туда кратчайшим путём.
hints-you-can-step = Ходить и бить можно и по диагонали: {$keys}.
hint-dropping = {$cut} и вырежьте «{$word}» из {$who-gen}. Внизу пустота.
hint-cutting = {$cut}, чтобы вырезать слово из {$who-gen}. Каждый монстр отдаёт одно слово, а с ним и умение.
hint-chaining = {$cut} и вырежьте «{$word}». С этим словом одна строка запускает следующую.
hint-linking = {$open} и вплетите «{$word}» в строку 2. Она будет срабатывать вслед за строкой 1.
hint-binding = {$open}, чтобы вплести «{$word}» в строку.
target-enemy = {$who-same}
hint-fighting-by-pointer = {$how}, чтобы ударить.
hint-fighting = Шагните прямо на {$who-acc}, чтобы ударить.
hints-if-survives-blow = Если враг переживёт удар, сработает ваша строка.
hints-write-on-yourself = {$write}, чтобы написать «{$wings}» на себе. Слетайте сюда и вернитесь, пока надпись держится.
hints-with-you-can = Со словом «{$wings}» это можно достать. Сначала подойдите как можно ближе.
hint-writing = {$write}, чтобы написать «{$word}» на существе рядом или на себе.
hints-you-tap-cell = Это вы. Коснитесь клетки, чтобы пойти туда.
hints-you-move-with = Это вы. Ходите стиком.
hints-you-move-with-arrow = Это вы. Ходите стрелками или щёлкните по клетке.
target-yourself = себя
    .dat = себе
hints-pick-up = {$how}, чтобы подобрать это.
how-point = Наведите на него курсор
how-hold = Задержите на нём палец
hints-sign-over-enemy = Знак над врагом — его следующее действие. {$how}, чтобы узнать больше.
hints-number-what-you = Число — это урон, если ждать. Зелёная галочка — безопасный шаг, розовый крестик — шаг похуже.
hints-you-have-no = Чернила кончились, вырезать нечем. Следующий этаж даст {$craft} { $craft ->
        [one] каплю
        [few] капли
       *[other] капель
    }.
target-satchel = сумка
    .gen = сумки
    .dat = сумке
hints-wounds-do-not = Раны сами не заживают. {$how} и найдите лекарство.
target-stairs = кнопка лестницы
    .gen = кнопки лестницы
    .dat = кнопке лестницы
hints-go-stairs = {$how}, чтобы пойти к лестнице.
target-compass = компас
    .gen = компаса
    .dat = компасу
hints-explore-until-something = {$how}, чтобы исследовать до первой находки.

history-wins = Победы
history-deaths = Смерти
history-floor = Этаж {$depth}. {$cause}
history-record-cannot-be = Нечитаемая запись
order-date = дате
order-ending = исходу
order-score = счёту
history-no-run-has = Ни один забег ещё не окончен. Сюда попадёт каждая победа и каждая гибель.
history-story-replay = летопись и повтор
history-nothing = ничего
history-numbers = счёт {$score}, зерно {$seed}
history-proven-winnable-with = победа доказана, норма {$par}
history-ending = {$cause}. {$place}, ход {$turn}.
history-facts = {$facts}. При себе: {$carried}.

inventory-worn = На вас
inventory-wands-tools = Жезлы и орудия
inventory-use-once = Одноразовое
inventory-throw = Метательное
inventory-spare-gear = Запасное
inventory-other = Прочее
inventory-use = Применить
inventory-put-on = Надеть
inventory-take-off = Снять
inventory-throw-2 = Бросить
inventory-drop = Выложить
inventory-quick-slot = В ячейку
inventory-worn-2 = на вас
inventory-spent = пусто
inventory-in-quick-slot = в быстрой ячейке {$number}
inventory-your-pack-empty = Сумка пуста.
inventory-drop-what = Что выложить?
inventory-drop-2 = выложить
inventory-throw-what = Что бросить?
inventory-throw-3 = бросить
inventory-your-pack = Сумка:
inventory-use-2 = применить
inventory-title = {$title} {$used} из {$all} { $all ->
        [one] места
       *[other] мест
    }
inventory-action = действие
inventory-quick-slot-2 = в ячейку

log-position = Строки {$first}–{$last} из {$all}
log-earlier = раньше
log-later = позже
log-log = Журнал

menu-go-down-take = Спуститесь за Первой Страницей
menu-same-game-for = Одна игра на всех сегодня и вызовы от друзей
menu-one-act = Один акт
menu-short-run-with = Короткий забег: страницу набираете сами
menu-tactics = Тактика
menu-learn-game-small = Учитесь играть на маленьких задачах
menu-edition = Издание
menu-seed = Зерно
menu-other-adventures-your = Другие приключения и ваши собственные
menu-room-editor = Редактор комнат
menu-paint-level-your = Нарисуйте свой уровень
menu-how-each-run = Чем кончился каждый забег
menu-what-you-have = Что вы уже встречали, а что нет
menu-badges = Значки
menu-things-worth-trying = Что стоит попробовать
menu-text-sound-motion = Текст, звук, анимация и клавиши
menu-open-pack-save = Открыть набор, сохранение или повтор. Экспорт данных
menu-edition-2 = Издание: {$name}
menu-seed-random = Зерно: любое
menu-type-digits-for = Введите цифры своего зерна
menu-seed-2 = Зерно: {$seed}
menu-backspace-erases-choose = Backspace стирает. Выберите, чтобы взять случайное

map-floor = Этот этаж
map-way-down = Путь вниз
map-you = вы
map-stairs = лестница
map-click-place-travel = Щёлкните, чтобы пойти туда.
map-you-here = Вы здесь

notices-not-saved-old = Не сохранено. Старое сохранение цело, игра пробует снова.
notices-no-way-on = Дальше пути нет.
notices-go-back = вернуться
notices-begin-floor-again = начать этаж заново
notices-menu = меню
notices-recording-solution-until = Решение записывается, пока вы на этом этаже.
notices-stop-here = остановить
notices-answer = ответить
wares-offer = {$Name} за {$price-acc}.
notices-take-what-lies = Возьмёте — и вещи на соседних постаментах пропадут.
boss-title = {$Who}
notices-not-over = Это не конец.
notices-error = Ошибка
notices-warning = Внимание
notices-mend = Как исправить: {$help}
notices-hide = скрыть

open-challenge = вызов
open-replay = повтор
open-pack-or-exported = набор или экспорт данных
open-room = комната
open-save = сохранение
open-export-all-your = Экспорт всех данных
open-as-one-zip = один zip для любого компьютера и браузера
open-go-your-saves = К сохранениям
open-go-up-folder = На папку выше
open-play-folder = Играть в эту папку
open-open = открыть

packs-its-pack-not = Его набора нет в списке. У забега своя копия.
packs-in-progress = {" "}— начат: {$progress}
packs-by = , автор: {$author}
packs-shipped = встроенный
packs-yours = ваш
packs-yours-in = ваш, в {$address}
packs-broken = Ошибка: {$message} ({$at})
packs-drop-packs-zip = Перетащите zip набора на эту страницу или откройте через{"  "}
packs-drop-pack-on = Перетащите набор в окно, откройте через «Файлы» или положите в{"  "}
packs-new-game = новая игра
packs-continue = продолжить

book-in-hand = Запас  {$held} / {$most}
book-lines = Строки
book-lines-tried-on = Строки в вашем прошлом бою: {$total} урона
book-take = взять
book-bind-here = вплести сюда
book-choose-line = выбрать строку
book-write = написать
book-unmute = включить
book-erase = стереть
book-mute = глушить
book-move-up = выше
book-pick-word = выбрать слово
book-click-or-drag = {$digits}, щелчок или перетаскивание
book-bind-into-line = вплести в строку
book-title = Страница. Чернила: {$ink}
book-title-in-a-fight = Страница. Чернила: {$ink}. Вплетение тратит ход
book-take-back-in = вернуть в запас
book-you-carry-none = Слов нет. Подойдите к монстру и вырежьте из него слово.
book-how-lines-work = Как работают строки
book-level-brings-another = Уровень {$level} даст ещё одну строку.
book-earlier-lines = строки выше
book-more-lines = строки ниже

book-erase-word = Стереть «{$word}»
book-erase-word-line = Стереть слово из строки {$line}?

line-what-covers = охват
line-gold-cells-what = Золотые клетки — охват этой строки.
line-did-not-fire = в прошлом бою не сработала
line-fired = в прошлом бою сработала {$firings} { $firings ->
        [one] раз
        [few] раза
       *[other] раз
    }
line-fired-for = в прошлом бою сработала {$firings} { $firings ->
        [one] раз
        [few] раза
       *[other] раз
    }, урон {$damage}
line-honed = отточена {$times} { $times ->
        [one] раз
        [few] раза
       *[other] раз
    }
line-with = Если вплести «{$word}»:{" "}
line-with-in-place = «{$word}» вместо «{$old}»:{" "}
line-with-losing = Если вплести «{$word}» («{$old}» пропадёт):{" "}
line-last-fight-damage = Прошлый бой: {$change} урона.
line-blank-deep = Пусто. Вплетите слово «что» и слово другого рода, и строка заработает.
line-blank = Пусто. Вплетите слово «что», и строка заработает.

enemies-if-you-do = Если сделать так
enemies-if-you-wait = Если ждать
enemies-weaker = и ещё {$count} слабее
enemies-hits = урон {$harm}
enemies-has-something-say = Есть разговор.

hero-low-health = Мало здоровья
hero-health = Здоровье
hero-your-health-nothing = Ваше здоровье. Раны сами не заживают.
hero-kills-fill-gold = Убийства заполняют золотую полосу. Каждый уровень даёт навык.
hero-each-cut-each = Вырезать или написать — 1 капля. Каждый этаж даёт {$craft}.
hero-power = Сила
hero-your-blow-does = Столько наносит ваш удар, за вычетом защиты врага.
hero-defense = Защита
hero-each-blow-on = На столько слабее каждый удар по вам.
hero-ink = Черн. {$ink}
hero-ink-rule = Чернила. {$rule}
hero-written-on-you = На вас написано «{$name}». Число — сколько ходов осталось.

keys-leave-room = покинуть комнату
keys-take-stairs = спуститься
keys-buy-for = купить за {$price-acc}
timely-take = взять {$item-acc}
keys-choose-perk = выбрать навык
keys-undo = вернуть ход
keys-retry = заново
keys-hint = совет
timely-cut = вырезать
timely-bind = вплести слово

lines-in-hand = Запас{" "}
lines-your-page = страница
lines-your-page-2 = Страница
lines-blank = пусто
lines-has-just-fired = Только что сработала.

panel-map = Карта
panel-map-click-for = Карта. Щёлкните, чтобы увеличить.

pause-resume = Вернуться
pause-travel-exit = Идти к выходу
pause-map-way-down = Карта и путь вниз
pause-back-editor = Назад в редактор
pause-edit-room = Править комнату
pause-save-go-main = Сохранить и выйти в меню
pause-save-quit = Сохранить и выйти
pause-choose-perk = Выбрать навык
pause-escape-floor = Сбежать с этажа
pause-ask-for-hint = Попросить совет
pause-cut-word = Вырезать слово
pause-open-your-page = Открыть страницу
pause-room = Эта комната:
pause-generated-by = Создана по файлу
pause-in = в {$folder}
pause-seed-proven-winnable = Зерно {$seed}, победа доказана
pause-seed = Зерно {$seed}
pause-paused = Пауза

perks-level = Уровень {$choices}
perks-choose-one-now = Выберите один, сейчас или потом. Ход не тратится.
perks-none-waits = Навыков на выбор пока нет.

playing-there-was-nothing = Выбирать было нечего, и клавиша не сработала.

pointing-its-worst-attack = Худшая атака этого врага отнимет у вас {$worst}.

settings-picture = Экран
settings-sound = Звук
settings-play = Игра
settings-keys = Клавиши
order-topic = теме
switch-on = вкл
switch-off = выкл
settings-window-limits = {$size}% (предел окна)
language-name = Русский
language-of-the-system = как в системе ({$name})
settings-language = Язык
settings-zoom = Масштаб
settings-text-size = Размер текста
settings-font = Шрифт
settings-smooth = гладкий
settings-pixel = пиксельный
settings-fullscreen = Полный экран
settings-tiles = Клетки
tiles-pictures = рисунки
tiles-glyphs = символы
tiles-high-contrast = контрастные
settings-animation-speed = Скорость анимации
settings-screen-shake = Тряска экрана
settings-flashes = Вспышки
settings-volume = Громкость
settings-music = Музыка
settings-ambience = Звуки фона
settings-two-arrows-make = Две стрелки — диагональ
settings-hints = Советы
settings-reset-all-keys-2 = Сбросить клавиши
settings-key = Клавиша: {$meaning}
settings-pad = геймпад {$binding}
settings-conflict = {$name} (КОНФЛИКТ: также {$meaning})
settings-no-key = нет
settings-leave = Оставить
settings-use-for = Назначить: {$meaning}
settings-one-taken = Уже занято
settings-for = {$binding} — это «{$meaning}».
settings-changes-not-being = Изменения не сохраняются: {$fault}.
language-note = Все языки, кроме английского, перевела нейросеть. Как исправить перевод или добавить свой, описано в docs/languages.md.
settings-press-key-or = Нажмите клавишу или кнопку: {$meaning}
settings-less = меньше
settings-more = больше

story-watch = смотреть
story-gif-last-fight = GIF последнего боя
story-saving = Сохраняем…
story-no-worker = Не сохранено: браузер прервал работу.
story-saved-as = Сохранено как {$file}
story-not-saved = Не сохранено. {$cause}.
story-health-floor-by = Здоровье по этажам. + — новый уровень, ! — на волосок от гибели.

tactics-par = норма {$par}
tactics-yours = у вас {$best}
tactics-told-in-par = {$name}: решено в норму.
tactics-told-solved = {$name}: решено.
tactics-told-unsolved = {$name}: не решено.
tactics-each-puzzle-has = В каждой задаче одна идея. Можно отменить любой ход и попросить совет. Норма — наименьшее число ходов у решателя; за неё дают звезду.
tactics-tactics-solved = Тактика: решено {$solved} из {$all}

toolbar-menu = Меню
toolbar-open-your-pack = Открыть сумку
toolbar-fight-nearest-enemy = Бить ближайшего врага
toolbar-explore = Исследовать
toolbar-wait-turn = Пропустить ход
toolbar-look-at-something = Осмотреть
toolbar-write-word-on = Написать слово на существе
toolbar-go-stairs = Идти к лестнице
toolbar-shoot-again = Ещё выстрел

viewer-health = {$name}, здоровье {$hp} / {$most}
viewer-carried = При себе: {$carried}
viewer-pause = пауза
viewer-back = назад
viewer-on = далее
viewer-speed = темп {$speed}
viewer-told-paused = Пауза. {$key} — продолжить.
viewer-look = осмотр
viewer-enemies = враги
viewer-page = страница
viewer-turn-floor = Ход {$turn}, этаж {$floor}: {$place}

list-leaf = {$leaf} из {$leaves}
lists-search = поиск
lists-next-tab = вкладка

chart-wall = стена
chart-door-shelf = дверь, стеллаж
chart-gate-lock = решётка, замок
chart-water-ice = вода, лёд
chart-deep-water = глубокая вода
chart-lava = лава
chart-chasm = пропасть
chart-tall-grass = высокая трава
chart-portal = портал
