### Russian: endings, counts, lists and who is spoken of. GLOSSARY.md explains the forms.

form-gender = m
form-with = с {$name-ins}
form-lost = больше не {$name}
form-et = { $name-gender ->
        [you] ете
        [pl] ют
       *[other] ет
    }
form-ut = { $name-gender ->
        [you] ете
        [pl] ут
       *[other] ет
    }
form-yot = { $name-gender ->
        [you] ёте
        [pl] ют
       *[other] ёт
    }
form-yut = { $name-gender ->
        [you] ёте
        [pl] ут
       *[other] ёт
    }
form-it = { $name-gender ->
        [you] ите
        [pl] ят
       *[other] ит
    }
form-at = { $name-gender ->
        [you] ите
        [pl] ат
       *[other] ит
    }
form-etsya = { $name-gender ->
        [you] етесь
        [pl] ются
       *[other] ется
    }
form-yotsya = { $name-gender ->
        [you] ётесь
        [pl] ются
       *[other] ётся
    }
form-itsya = { $name-gender ->
        [you] итесь
        [pl] ятся
       *[other] ится
    }
form-atsya = { $name-gender ->
        [you] итесь
        [pl] атся
       *[other] ится
    }
form-can = { $name-gender ->
        [you] можете
        [pl] могут
       *[other] может
    }
form-o = { $name-gender ->
        [you] ы
        [pl] ы
        [f] а
        [n] о
       *[other] {""}
    }
form-yj = { $name-gender ->
        [you] ые
        [pl] ые
        [f] ая
        [n] ое
       *[other] ый
    }
form-your = { $name-gender ->
        [pl] ваши
        [f] ваша
        [n] ваше
       *[other] ваш
    }

own-acc = { $whom-omitted ->
        [yes] {""}
       *[no] {" "}{$whom-acc}
    }
own-dat = { $whom-omitted ->
        [yes] {""}
       *[no] {" "}{$whom-dat}
    }

count-error = {$n} { $n ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
count-step = {$n} { $n ->
        [one] шаг
        [few] шага
       *[other] шагов
    }
    .gen = {$n} { $n ->
            [one] шага
           *[other] шагов
        }
count-turn = {$n} { $n ->
        [one] ход
        [few] хода
       *[other] ходов
    }
    .gen = {$n} { $n ->
            [one] хода
           *[other] ходов
        }
count-hardship = {$n} { $n ->
        [one] тягота
        [few] тяготы
       *[other] тягот
    }
count-file = {$n} { $n ->
        [one] файл
        [few] файла
       *[other] файлов
    }
count-warning = {$n} { $n ->
        [one] предупреждение
        [few] предупреждения
       *[other] предупреждений
    }
count-room = {$n} { $n ->
        [one] комната
        [few] комнаты
       *[other] комнат
    }
count-line = {$n} { $n ->
        [one] строка
        [few] строки
       *[other] строк
    }
count-blow = {$n} { $n ->
        [one] удар
        [few] удара
       *[other] ударов
    }
count-cell = {$n} { $n ->
        [one] клетка
        [few] клетки
       *[other] клеток
    }
    .gen = {$n} { $n ->
            [one] клетки
           *[other] клеток
        }
    .acc = {$n} { $n ->
            [one] клетку
            [few] клетки
           *[other] клеток
        }
count-charge = {$n} { $n ->
        [one] заряд
        [few] заряда
       *[other] зарядов
    }
count-answer = {$n} { $n ->
        [one] ответ
        [few] ответа
       *[other] ответов
    }
count-floor = {$n} { $n ->
        [one] этаж
        [few] этажа
       *[other] этажей
    }
count-foe = {$n} { $n ->
        [one] враг
        [few] врага
       *[other] врагов
    }
    .gen = {$n} { $n ->
            [one] врага
           *[other] врагов
        }

list-order = по {$order}
list-comma = {$first-same}, {$last-same}
list-and-long = {$first-same} и {$last-same}
list-and = {$first-same} и {$last-same}
list-or = {$first-same} или {$last-same}
in-brackets = {" "}({$text})
sentence = {$Text}.
name-and-rule = {$Name}: {$rule}.
quoted = «{$text}»
rule-sentence = { $who-gender ->
        [it] {$Rule}.
       *[other] {$Who} {$rule}.
    }
noun-definite = {$name-same}
noun-indefinite = {$name-same}
noun-several = {$name-same} ×{$count}

who-you = вы
    .gen = вас
    .dat = вам
    .acc = вас
    .ins = вами
    .prep = вас
    .gender = you
who-it = он
    .gen = него
    .dat = ему
    .acc = его
    .ins = ним
    .prep = нём
    .gender = it
who-bidding = вы
    .gen = вас
    .dat = вам
    .acc = вас
    .ins = вами
    .prep = вас
    .gender = inf
who-purpose = вы
    .gen = вас
    .dat = вам
    .acc = вас
    .ins = вами
    .prep = вас
    .gender = inf
who-unseen = кто-то невидимый
    .gen = кого-то невидимого
    .dat = кому-то невидимому
    .acc = кого-то невидимого
    .ins = кем-то невидимым
    .prep = ком-то невидимом
    .gender = m
who-self = себя
    .gen = себя
    .dat = себе
    .acc = себя
    .ins = собой
    .prep = себе
    .gender = m
who-every-enemy = каждый враг
who-every-boss = каждый босс
