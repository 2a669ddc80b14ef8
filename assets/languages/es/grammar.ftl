### Spanish: how names and phrases fit into sentences.

## Articles, from a name's gender. The player's gender is `you`, and that of an unnamed monster is `it`.

form-the = { $name-article ->
        [none] {$name}
       *[other] { $name-gender ->
            [f] la
            [mpl] los
            [fpl] las
           *[m] el
        } {$name}
    }
form-a = { $name-article ->
        [none] {$name}
       *[other] { $name-gender ->
            [f] una
            [mpl] unos
            [fpl] unas
           *[m] un
        } {$name}
    }
form-al = { $name-article ->
        [none] a {$name}
       *[other] { $name-gender ->
            [f] a la
            [mpl] a los
            [fpl] a las
           *[m] al
        } {$name}
    }
form-del = { $name-article ->
        [none] de {$name}
       *[other] { $name-gender ->
            [f] de la
            [mpl] de los
            [fpl] de las
           *[m] del
        } {$name}
    }

## Agreement: the ending of a verb (n), of an adjective (o) and of a plural (s), and pronouns.

form-n = { $name-gender ->
        [you] s
        [mpl] n
        [fpl] n
       *[other] {""}
    }
form-o = { $name-gender ->
        [f] a
        [mpl] os
        [fpl] as
       *[m] o
    }
form-s = { $name-gender ->
        [mpl] s
        [fpl] s
       *[other] {""}
    }
form-es = { $name-gender ->
        [you] eres
        [mpl] son
        [fpl] son
       *[other] es
    }
form-se = { $name-gender ->
        [you] te
       *[other] se
    }
form-su = { $name-gender ->
        [you] tu
       *[other] su
    }
form-dat = { $name-gender ->
        [you] te
        [mpl] les
        [fpl] les
       *[other] le
    }

## A subject, with its space: of a name (subj) and of a phrase (sub). A pronoun has none.

form-subj = {$name-the}{" "}
form-sub = {$name}{" "}

## An object. A pronoun goes before the verb: direct (lo) or indirect (le). All else goes after it: a name (post), or a
## phrase (obj), which begins with “a” (to). A line's “them” is always plural (los, les), and any other is singular.

form-lo = {""}
form-le = {""}
form-los = {$name-lo}
form-les = {$name-le}
form-post = {" "}{$name-al}
form-obj = {" "}{$name-to}
form-to = a {$name}
own-lo = { $who-voice ->
        [bidding] {$whom-los}
       *[other] {$whom-lo}
    }
own-le = { $who-voice ->
        [bidding] {$whom-les}
       *[other] {$whom-le}
    }
form-lost = ya no {$name}

## Lists, counts, and who is spoken of

count-error = {$n} { $n ->
        [one] error
       *[other] errores
    }
count-step = {$n} { $n ->
        [one] paso
       *[other] pasos
    }
count-turn = {$n} { $n ->
        [one] turno
       *[other] turnos
    }
count-hardship = {$n} { $n ->
        [one] penuria
       *[other] penurias
    }
count-file = {$n} { $n ->
        [one] archivo
       *[other] archivos
    }
count-warning = {$n} { $n ->
        [one] aviso
       *[other] avisos
    }
count-room = {$n} { $n ->
        [one] sala
       *[other] salas
    }
count-line = {$n} { $n ->
        [one] línea
       *[other] líneas
    }
count-blow = {$n} { $n ->
        [one] golpe
       *[other] golpes
    }
count-cell = {$n} { $n ->
        [one] casilla
       *[other] casillas
    }
count-charge = {$n} { $n ->
        [one] carga
       *[other] cargas
    }
count-answer = {$n} { $n ->
        [one] respuesta
       *[other] respuestas
    }
count-floor = {$n} { $n ->
        [one] piso
       *[other] pisos
    }
count-foe = {$n} { $n ->
        [one] enemigo
       *[other] enemigos
    }
list-order = por {$order}
list-comma = {$first-same}, {$last-same}
list-and-long = {$first-same}, { $last-initial ->
        [i] e
       *[other] y
    } {$last-same}
    .lo = {$first-lo}
    .le = {$first-le}
    .los = {$first-lo}
    .les = {$first-le}
    .obj = {" "}{$first-to} y {$last-to}
    .ni = {$first} ni {$last}
list-and = {$first-same} { $last-initial ->
        [i] e
       *[other] y
    } {$last-same}
    .lo = {$first-lo}
    .le = {$first-le}
    .los = {$first-lo}
    .les = {$first-le}
    .obj = {" "}{$first-to} y {$last-to}
    .ni = {$first} ni {$last}
list-or = {$first-same} { $last-initial ->
        [o] u
       *[other] o
    } {$last-same}
    .inf = {$first-inf} ni {$last-inf}
in-brackets = {" "}({$text})
sentence = {$Text}.
name-and-rule = {$Name}: {$rule}.
quoted = «{$text}»
who-you = tú
    .gender = you
    .article = none
    .subj = {""}
    .lo = te{" "}
    .post = {""}
    .al = a ti
    .del = de ti
who-it = el monstruo
    .gender = it
    .article = none
    .subj = {""}
# Lines and items are told in the indicative: “Cuando golpeas, lo envenenas.”
who-bidding = tú
    .gender = you
    .article = none
    .voice = bidding
who-purpose = tú
    .gender = you
    .article = none
who-unseen = algo que no ves
    .gender = m
    .article = none
who-self = { $who-gender ->
        [you] ti
       *[other] sí
    }
    .article = none
    .lo = {$who-se}{" "}
    .le = {$who-se}{" "}
    .los = {$who-se}{" "}
    .les = {$who-se}{" "}
    .obj = {""}
    .post = {""}
noun-definite = {$name-the}
    .al = {$name-al}
    .del = {$name-del}
noun-indefinite = {$name-a}
rule-sentence = { $who-gender ->
        [you] {$Rule}
        [it] {$Rule}
       *[other] {$Who-the} {$rule}
    }.
noun-several = {$name} ×{$count}
who-every-enemy = cada enemigo
    .gender = m
    .article = none
who-every-boss = cada jefe
    .gender = m
    .article = none
