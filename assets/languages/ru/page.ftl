### Russian: the browser page around the game.

page-edit-room = Редактор
page-files = Файлы
page-full-screen = Весь экран
page-on-screen = На экране
page-close = Закрыть

page-pad-north-west = Северо-запад
page-pad-north = Север
page-pad-north-east = Северо-восток
page-pad-west = Запад
page-pad-east = Восток
page-pad-south-west = Юго-запад
page-pad-south = Юг
page-pad-south-east = Юго-восток
page-pad-zoom-out = Мельче
page-pad-zoom-in = Крупнее
page-pad-wait = ждать
page-pad-look = осмотр
page-pad-stairs = спуск
page-pad-back = назад
page-pad-confirm = ОК

page-room = Комната
page-paint = Рисовать
page-copy-link = Взять ссылку
page-restart-room = Комната заново
page-room-link = Ссылка на комнату
page-room-text = Текст комнаты
page-files-title = Файлы в этом браузере
page-export-all = Экспорт всего
page-open-files = Открыть файлы…
page-export-opens-anywhere = Всё экспортированное откроется в игре на любом другом устройстве.
page-licences = Лицензии

page-room-deleted-name = {$name} (удалена)
page-new-room = Новая комната…
page-room-deleted = Комната удалена. Пока панель открыта, её вернёт ввод текста или кнопка «Комната заново».
page-room-too-long = ошибка: текст больше предела в {$limit} МиБ и не сохранён
page-link-copied = Ссылка скопирована. В ней вся комната.
page-link-not-copied = Браузер не даёт странице копировать. Ссылка выделена выше, скопируйте её сами.

page-link-refused = Ссылка не открывается: {$cause}.
page-link-without-room = в ней только имя комнаты, без содержимого. Ваши комнаты — в разделе «Редактор»
page-link-bad-seed = её зерно — не целое число от 0 до 18446744073709551615
page-link-too-large = её комната больше предела в {$limit} МиБ
page-link-damaged = её комната обрезана или повреждена; попросите ссылку ещё раз

page-drop-refused = {$name} не открывается: {$cause}.
page-drop-foreign = это не сохранение, не повтор, не комната и не zip
page-drop-too-large = файл больше предела в {$limit} МиБ
page-drop-unreadable = браузер не может это прочесть. Если это папка, упакуйте её в zip

page-ok = ОК
page-sound-waits = Этот браузер включит звук только после клавиши, щелчка или касания.
page-update-ready = Новая версия будет готова при следующем запуске Inkdelve.
page-font-missing = Не удалось загрузить шрифт для китайского, японского и корейского. Он загрузится, когда появится сеть.
page-storage-full = хранилище браузера заполнено
page-storage-failed = хранилище браузера дало сбой
page-not-saved = Не сохранено: {$cause}. Старое сохранение цело, игра пробует снова. В «Файлах» можно экспортировать забег или освободить место.
page-not-stored = Файл {$name} не сохранён: {$cause}. Играть можно, пока открыта вкладка. В «Файлах» можно экспортировать его или освободить место.
page-keeps-nothing = Браузер ничего не хранит для этой страницы, как бывает в приватном режиме. Играть можно, но перед уходом нажмите в «Файлах» «Экспорт всего».
page-may-delete = Браузер может удалить сохранения при нехватке места, а Safari — после семи дней перерыва. «Экспорт всего» в «Файлах» сделает копию.
page-saves-stay-here = Сохранения остаются в этом браузере. Приватное окно забудет их при закрытии, так что экспортируйте их в «Файлах».

page-files-not-kept = После закрытия вкладки браузер ничего не сохранит для этой страницы.
page-files-kept = Браузер согласился хранить эти файлы, пока вы не очистите его данные.
page-files-at-risk = Браузер может удалить эти файлы при нехватке места, а Safari — после семи дней перерыва.
page-files-none = Пока ничего не сохранено.
page-rename = Сменить имя
page-export = Экспорт
page-delete = Удалить
page-delete-all = { $count ->
        [one] Удалить «{$name}» и {$count} файл навсегда?
        [few] Удалить «{$name}» и все {$count} файла навсегда?
       *[other] Удалить «{$name}» и все {$count} файлов навсегда?
    }
page-delete-one = Удалить «{$name}» навсегда?
page-more-files = { $count ->
        [one] ещё {$count} файл
        [few] ещё {$count} файла
       *[other] ещё {$count} файлов
    }
page-kept-files = { $count ->
        [one] остался {$count} файл
        [few] осталось {$count} файла
       *[other] осталось {$count} файлов
    }
page-name-room = Имя комнаты:
page-name-invalid = В имени от 1 до {$longest} символов, без точки в начале и без / \ : * ? " < > |
page-name-taken = Комната с именем «{$name}» уже есть.

page-section-runs = Начатые забеги
page-section-rooms = Комнаты
page-section-packs = Наборы
page-section-finished = Оконченные забеги
page-section-other = Настройки и прочие файлы
page-file-campaign = Кампания
page-file-puzzle = Задача
page-file-settings = Настройки
page-file-solved = Решённые задачи
page-file-earned = Ваши достижения
page-file-finished = Зерно {$seed}, ход {$turn}
page-file-replaced-run = Заменённый забег {$number}
page-file-replaced-copy = Заменённая копия {$number}
page-file-replaced-run-replay = Повтор заменённого забега {$number}
page-file-replaced-copy-replay = Повтор заменённой копии {$number}
page-file-other-way = Повтор другого исхода
page-file-replay = Повтор
page-file-retry = Точка новой попытки
page-file-backup = Прошлое сохранение
page-file-damaged = Повреждённая копия
