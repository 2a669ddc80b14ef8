### Russian: questions, notices, keys and faults.

warning-do-anyway = Всё равно сделать
warning-certain-death = Это верная смерть
warning-you-would-be = Вы погибнете. Причина: {$killer}.
warning-throw-away-for = Выбросить насовсем?
warning-land-where-you = {$Item} упад{$item-yut} туда, откуда уже не достать.
warning-throw-what-you = Бросить своё снаряжение?
warning-you-would-take = Вы снимете и бросите {$item-acc}.
warning-heals-up-you = Лечит до {$healing}, а вам не хватает лишь {$lacking}.
warning-most-would-be = Почти всё пропадёт зря
warning-takes-its-place = Его место займёт «{$word}», а слово «{$lost}» пропадёт.
warning-replace = Заменить «{$name}»?
warning-replace-2 = Заменить
warning-give = Отдать {$price-acc}?
warning-buys = Взамен вы получите {$name-acc}.
warning-buy = Купить
warning-you-do-not = Назад не вернут.
warning-hand-over = Отдать
warning-erase = Стереть «{$name}»?
warning-erase-2 = Стереть

ui-use-anyway = Всё же применить
ui-lost-for-good = Вернуть будет нельзя.
ui-think-again = Передумать
ui-line = Строка {$line}
ui-challenge-friend = Бросить вызов другу
ui-who-goes-down = Кто спускается?
ui-game-cannot-be = Не удаётся сохранить игру
ui-save-cannot-be = Сохранение не открывается
ui-continue = Продолжить
ui-new-game = Новая игра

reload-edits-will-not = правки не будут видны сразу: {$cause}
reload-reloaded = Обновлено.

key-space = Пробел
key-mouse-left = ЛКМ
key-mouse-right = ПКМ
key-mouse = Мышь{$button}
key-wheel-up = Колесо↑
key-wheel-down = Колесо↓

menu-has-inkdelve-check = В нём {$errors}. Полный список даст `inkdelve check`.
menu-pack-cannot-be = В этот набор нельзя играть

cut-no-monster-with = В радиусе {$steps-gen} нет монстра со словом.
cut-you-carry-no = У вас нет слова, которое можно написать на существе.
cut-write-which-word = Что написать?
cut-takes-1-ink = Уйдёт капля чернил, а слово останется у вас.

puzzles-puzzle-cannot-be = Задача не запускается
puzzles-floor-has-no = На этом этаже нет совета.
puzzles-hint = Совет
puzzles-you-have-beaten = ★ {$taken}: вы обошли решатель, у него {$par}.
puzzles-which-par = ★ {$taken}, это норма.
puzzles-par = ✓ {$taken}. Норма: {$par}.
puzzle-solved = ✓ {$taken}.
puzzles-not-recorded = Не записано: {$error}.
puzzles-on-next-puzzle = К следующей задаче
puzzles-try-again = Решить заново
puzzles-back-list = Назад к списку
puzzles-solved = Решено: {$name}

shortcuts-quick-slot-empty = Эта быстрая ячейка пуста. Её займёт то, что вы подберёте.
shortcuts-empty = Пусто
shortcuts-which-quick-slot = В какую ячейку?
shortcuts-you-have-nothing = Выстрелить ещё раз нечем.
shortcuts-no-enemy-safe = Для {$name-gen} нет безопасной и полезной цели.

solution-encounter-or-vault = У стычки или тайника решение не хранится.
solution-solution-recorded = Решение записано
solution-in-inkdelve-check = Оно в {$file}, и `inkdelve check` его воспроизводит.
solution-nothing-recorded = Ничего не записано

stairs-not-yet = Ещё рано
stairs-go-down-anyway = Всё же спуститься
stairs-what-words-do = что делают слова
stairs-which-way-down = Куда спускаться?
stairs-there-no-coming = Назад пути не будет.
stairs-either-way = везде
stairs-words-below = Слова внизу

turns-choice = Выбор
turns-you-gain-level = Новый уровень. Навык выберете, когда захотите.
turns-no-way-on = Дальше пути нет
turns-give-up-on = Сдаться на этом этаже?
turns-escape-begin-again = Сбежать и начать заново
turns-beside-what-gives = Вдобавок к нынешнему: {$gain}
turns-line-gains-its = Строка прибавит {$honing_percent}% исходной силы. У каждого варианта показан итог.
turns-hone-what = Что отточить?

aftermath-you-try-again = Вы пробуете снова с этого места. Это тренировочный забег.
aftermath-run-has-no = У забега нет повтора
aftermath-win-your-seed = Победа на вашем зерне: игра нашла её, пройдя его много раз.

challenge-copy-link = Копировать ссылку
challenge-copy-as-text = Копировать текстом
challenge-save-small-file = Сохранить в файл
challenge-holds-seed-your = В вызове будут зерно, ваши ходы и введённое здесь имя. Игра друга проверит ваш счёт.
challenge-no-challenge-can = Вызов создать нельзя
challenge-downloaded = Он скачан как {$file}. Получателю нужно перетащить его в окно Inkdelve.
challenge-written = Он в {$file}. Получателю нужно перетащить его в окно Inkdelve.
challenge-challenge-ready-send = Вызов готов к отправке
challenge-challenge-cannot-be = Не удаётся записать вызов
challenge-on-clipboard = Скопировано в буфер обмена.
challenge-clipboard-cannot-be = Буфер обмена недоступен
challenge-clipboard-holds-no = В буфере обмена нет вызова
challenge-copy-link-you = Скопируйте присланную ссылку и выберите этот пункт снова. Если прислали файл, перетащите его в окно.
challenge-challenge-refused = Вызов отклонён
challenge-campaign-has-errors = в кампании есть ошибки
challenge-game = {$class}, издание {$edition}, зерно {$seed}.
challenge-your-game-has = {$result}. Ваша игра повторила эти ходы: всё верно.
challenge-race = Принять
challenge-play-its-seed = Играть это зерно
challenge-not-now = Не сейчас
challenge-challenge = Вызов

daily-campaign-has-errors = В кампании есть ошибки.
daily-daily-run-cannot = Забег дня не запускается
daily-result-title = Inkdelve, забег дня, {$day}
daily-result-first = {$class}, издание {$edition}, первая попытка
daily-result-later = {$class}, издание {$edition}, не первая попытка
daily-result-won = Победа за {$turns} { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
daily-result-fell = Гибель на этаже {$depth} через {$turns} { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
daily-result-score = Счёт {$score}
daily-result-par = Счёт {$score}, норма {$par}

editions-draft = Черновик
editions-you-can-turn = Можно вернуть до {$turns_kept} { $turns_kept ->
        [one] хода
       *[other] ходов
    }
editions-win-opens-next = Победа откроет следующее
editions-has-all-earlier = {$own} Все прежние тяготы остаются.
editions-your-own = своё
editions-for-more-score = {$hardships}, счёт выше на {$name}%
editions-edition = Издание {$name}
editions-mix-your-own = Собрать своё
editions-any-hardships-for = Любые тяготы, и счёт под стать
editions-first-floor-short = Первый этаж: короткий
editions-choose-have-lessons = Выберите, чтобы вернуть уроки
editions-first-floor-with = Первый этаж: с уроками
editions-choose-for-short = Выберите, чтобы сократить его и самим взять слова
editions-which-edition = Какое издание?
edition-switch = Издание {$number}: {$state}
editions-done = Готово
editions-each-hardship-adds = Каждая тягота прибавляет к счёту десятую часть. Ваши дают {$mixed}%.
editions-mix-your-own-edition = Соберите своё издание

new-game-pack-cannot-be = Набор не запускается
new-game-you-have-run = У вас есть начатый забег: {$progress}.
new-game-replace-with-new = Заменить новой игрой
new-game-move-aside-start = Отложить и начать заново
new-game-save-in-way = Мешает сохранение
new-game-continue = Продолжить
new-game-keep = Оставить
new-game-replace-your-save = Заменить сохранение?
new-game-continue-from-backup = Продолжить с копии
new-game-backup-cannot-be = Резервная копия не открывается
new-game-pack-has-run = В этом наборе есть начатый забег.

one-act-floors = Этажи {$first}–{$last}
one-act-short-run-with = Короткий забег: персонаж под стать, а страницу вы набираете сами. Значков не даёт и изданий не открывает.
one-act-which-act = Какой акт?
one-act-then-you-offered = Затем вам предложат «{$word}».
one-act-lines-fire-from = Строки срабатывают сверху вниз.
one-act-so-far = Уже есть: {$lines}.
one-act-choose-line = Выберите строку {$line} из {$lines}

replay-there-no-replay = Повтора нет
replay-replay-not-whole = Повтор неполон

opening-challenge-cannot-be = Вызов не читается
opening-open = Открыть {$path}?
opening-run-saved-first = Сначала этот забег сохранится.
opening-open-2 = Открыть
opening-save-cannot-be = Это сохранение не открывается
opening-pack-cannot-be = Не удаётся сохранить набор
opening-has-run-in = В наборе «{$pack}» есть начатый забег
opening-continue-one = Продолжить прежний
opening-replace-with-one = Заменить этим
opening-there-nothing-take = Импортировать нечего
opening-nothing-yours-lost = Ничто ваше не пропадёт. Наборы лягут рядом с вашими. Заменённые забеги и настройки останутся в файлах .replaced.
opening-take-in = Импортировать {$files}?
opening-take-them-in = Импортировать
opening-they-taken-in = Импорт завершён
opening-runs-under-continue = Забеги ищите в пунктах «Продолжить» и «Свои уровни».
opening-not-all-could = Импортировано не всё
opening-in-open-in = Они в {$file}. Откройте этот файл в Inkdelve на любом компьютере или в браузере.
opening-your-data-exported = Данные экспортированы
opening-your-data-cannot = Экспорт данных не удался

proven = победа доказана
proven-for-seeds = доказано для { $count ->
        [1] зерна
       *[other] зёрен
    } {$seeds}
proven-as = доказано для класса {$classes}
proven-for-seeds-as = доказано для { $count ->
        [1] зерна
       *[other] зёрен
    } {$seeds} и класса {$classes}

race-turn = Ход {$now}. {$result}
race-turn-was-on = Ход {$now}. {$name}: этаж {$depth}, здоровье {$hp}
race-tie = Ничья
race-you-take-race = Гонка ваша, отрыв {$by}
race-you-lose-race = Гонка проиграна, отрыв {$by}
race-you-won = Вы победили на ходу {$turn}, счёт {$score}
race-you-died = Вы погибли на этаже {$depth}, ход {$turn}, счёт {$score}
race-run-does-not = Этот забег не идёт в зачёт гонки

session-old-save-cannot = Не удаётся отложить старое сохранение
session-damaged-save-now = Повреждённое сохранение теперь в {$aside}.
session-reveals-edits-restarts = Она показывает, правит, перезапускает или пропускает комнату и навсегда помечает забег как правленый.
session-key-for-level = Это клавиша для авторов
session-pack-has-no = В этом наборе нельзя переигрывать.
session-quit-lose-what = Выйти и потерять правки
session-your-edits-not = Правки не записаны
session-stay = Остаться
session-try-save-again = Сохранить ещё раз
session-leave-lose-turns = Выйти без последних ходов
session-your-run-not = Забег не сохранён

earlier-turns-you-turn-back = Вы отлистываете страницу назад.

saving-trial-not-saved = Пробная игра не сохраняется.
saving-game-saved = Игра сохранена.

undo-you-can-turn = Дальше вернуться нельзя.
undo-only-draft-or = Вернуть ход можно только в Черновике или в задаче.

settings-file-kept-as = {$error}. Файл оставлен как есть. Пока вы его не исправите или не удалите, действуют стандартные настройки.
settings-your-settings-cannot = Настройки не читаются
settings-reset-all-keys = Сбросить клавиши?
settings-your-own-bindings = Ваши назначения пропадут.
settings-reset-them = Сбросить

place-and-turn = {$place}, ход {$turn}

replay-cut-short = файл обрезан
replay-damaged = файл повреждён
replay-comes-from-newer = файл из более новой версии Inkdelve (формат {$replay}, а эта читает до {$version})
replay-no-replay-or = это не повтор, или его начало потеряно
replay-cannot-be-watched = {$path} нельзя посмотреть: {$cause}
replay-before-its-first = {$defect} ещё до первого хода
replay-replay-plays-only = Повтор идёт только до хода {$turn}, потому что {$defect}.
replay-frame-turn-damaged = кадр хода {$turn} повреждён
replay-there-no-such = такого кадра нет
replay-there-no-turn = в повторе нет хода {$turn}, есть только {$first}–{$last}

damage-by-blows = удары
damage-by-the-ground = огонь, яд и земля
scene-unexplored = Не изучено.

story-all-else = прочее
damage-by-line = строка {$line}
story-none = Нет
story-since-turn = {" "}с хода {$first}
story-up-turn = {" "}до хода {$last}
story-but-for-turns = , кроме ходов {$first}–{$last}
story-level = уровень {$level}
story-facts-ranked = {$who}. Счёт {$score}, место {$place} из {$count}. {$turns} { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }, зерно {$seed}.
story-facts = {$who}. Счёт {$score}. {$turns} { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }, зерно {$seed}.
story-line = Строка {$number}
story-damage-dealt = Нанесено урона
story-damage-taken = Получено урона
story-route = Путь
story-title = {$cause}, этаж {$depth}

save-cannot-be-read = {$name} не читается: {$cause}
save-over-limit-files = превышен предел в {$zip_entries} { $zip_entries ->
        [one] файл
        [few] файла
       *[other] файлов
    } или {$most_bytes} МиБ
save-left-out = Файл {$name} пропущен: {$cause}.
save-too-large = файл слишком велик

save-cannot-be-read-2 = файл не читается: {$cause}
save-cannot-be-written = файл не записывается: {$cause}
save-damaged = файл повреждён: {$cause}
save-left-as-update = {$cause}. Он оставлен как есть: обновите игру, чтобы открыть его
save-another-copy-inkdelve = файл занят другой копией Inkdelve; сначала закройте её
save-comes-from-newer = файл из более новой версии Inkdelve: {$sign}
save-line-column = {$cause} (строка {$line}, столбец {$col})

mark-practice = тренировка
mark-edited = с правками
mark-draft = черновик
save-progress = {$place}, ход {$turn}, здоровье {$health}
save-release-wrote = его записала версия {$release}
save-its-copy-levels = в его копии уровней есть что-то новое{$first}
save-its-copy-levels-has = в его копии уровней ошибка{$first}
save-file-empty = файл пуст
save-its-brackets-nested = скобки вложены слишком глубоко
save-file-cut-short = файл обрезан
save-larger-than-limit = превышен предел в {$most_bytes} ГиБ
save-holds-zero-bytes = вместо текста UTF-8 в нём нулевые байты
save-not-utf-8 = это не текст UTF-8

killer-unknown = нечто неведомое
record-won = Победа
record-won-and-killed = Победа, затем гибель: {$killer}
record-lost = Поражение
record-killed = Гибель: {$killer}
record-edition = издание {$edition}
record-first-daily = забег дня, первая попытка
record-daily = забег дня

control-north = север
control-northeast = северо-восток
control-east = восток
control-southeast = юго-восток
control-south = юг
control-southwest = юго-запад
control-west = запад
control-northwest = северо-запад
control-wait = пропустить ход
control-pickup = подобрать
control-use = открыть сумку
control-drop = выложить вещь
control-throw = бросить вещь
control-cut = вырезать слово
control-write = написать слово
control-page = открыть страницу
control-chooseperk = выбрать навык
control-retry = задача заново
control-turnback = вернуть ход
control-descend = спуститься
control-explore = исследовать
control-tostairs = идти к лестнице
control-toexit = идти к выходу
control-look = осмотреть или идти
control-map = карта
control-log = журнал
control-zoomin = крупнее
control-zoomout = мельче
control-save = сохранить
control-help = справка
control-quick1 = ячейка 1
control-quick2 = ячейка 2
control-quick3 = ячейка 3
control-quick4 = ячейка 4
control-quick5 = ячейка 5
control-quick6 = ячейка 6
control-shootagain = ещё выстрел
control-fight = бить ближайшего
control-character = персонаж
control-hint = попросить совет
control-confirm = выбор или действие
control-back = назад или пауза
control-nexttarget = другой враг
control-reveal = показать комнату
control-editroom = править комнату
control-hidefaults = скрыть ошибки
control-restartroom = комната заново
control-recordsolution = записать решение
control-previousroom = прошлая комната
control-nextroom = след. комната
control-click = щелчок
control-scrollup = листать вверх
control-scrolldown = листать вниз
control-tellself = что с вами
control-tellnear = что рядом
control-tellsteps = что даст шаг
control-tellwords = слова и строки
