### How names and phrases fit into sentences. docs/languages.md explains forms.

## A `form-` rule gives a form to any $name that lacks it. Each language has rules of its own, and need not have these.
## The game reads `article`, `bare` and `third` from the spelling of English.

form-the = { $name-article ->
        [none] {$name}
       *[other] the {$name-bare}
    }
form-a = { $name-article ->
        [none] {$name}
        [the] the {$name-bare}
        [some] some {$name-bare}
        [an] an {$name-bare}
       *[a] a {$name-bare}
    }
form-number = { $name-article ->
        [some] many
       *[other] one
    }
form-s = { $name-number ->
        [many] {""}
       *[one] s
    }
form-es = { $name-number ->
        [many] {""}
       *[one] es
    }
form-ies = { $name-number ->
        [many] y
       *[one] ies
    }
form-is = { $name-number ->
        [many] are
       *[one] is
    }
form-has = { $name-number ->
        [many] have
       *[one] has
    }
form-does = { $name-number ->
        [many] do
       *[one] does
    }
form-it = it
form-its = its
form-self = itself
# Of a trait-… or a knack-…, once it holds no more.
form-lost = no longer {$name}

## Lists, counts, and who is spoken of

count-error = {$n} { $n ->
        [one] error
       *[other] errors
    }
count-step = {$n} { $n ->
        [one] step
       *[other] steps
    }
count-turn = {$n} { $n ->
        [one] turn
       *[other] turns
    }
count-hardship = {$n} { $n ->
        [one] hardship
       *[other] hardships
    }
count-file = {$n} { $n ->
        [one] file
       *[other] files
    }
count-warning = {$n} { $n ->
        [one] warning
       *[other] warnings
    }
count-room = {$n} { $n ->
        [one] room
       *[other] rooms
    }
# The order is one of the order-… messages.
list-order = by {$order}
list-comma = {$first-same}, {$last-same}
# For long parts, which are mostly clauses.
list-and-long = {$first-same}, and {$last-same}
# It joins nouns, and short clauses too.
list-and = {$first-same} and {$last-same}
list-or = {$first-same} or {$last-same}
count-line = {$n} { $n ->
        [one] line
       *[other] lines
    }
in-brackets = {" "}({$text})
sentence = {$Text}.
name-and-rule = {$Name}: {$rule}.
quoted = “{$text}”
# The player, as a subject or an object.
who-you = you
    .the = you
    .number = many
    .it = you
    .its = your
    .self = yourself
# A monster whose rules are being told.
who-it = it
    .the = it
# The player, where a verb has no subject: “Heal yourself by 5.”, “When you strike, burn the foe.”
who-bidding = you
    .the = you
    .number = many
    .it = you
    .its = your
    .self = yourself
# The player, where a verb is an infinitive: “Throw it to burn everyone.”
who-purpose = you
    .the = you
    .number = many
    .it = you
    .its = your
    .self = yourself
who-unseen = something unseen
    .the = something unseen
# As the object of its own deed.
who-self = {$who-self}
    .the = {$who-self}
# In a language with cases and no articles, this is name-same.
noun-definite = {$name-the}
# In a language with cases and no articles, this is name-same.
noun-indefinite = {$name-a}
rule-sentence = {$Who-the} {$rule}.
# In a language with cases, the name is name-same.
noun-several = {$name-bare} ×{$count}
count-blow = {$n} { $n ->
        [one] blow
       *[other] blows
    }
count-cell = {$n} { $n ->
        [one] cell
       *[other] cells
    }
count-charge = {$n} { $n ->
        [one] charge
       *[other] charges
    }
count-answer = {$n} { $n ->
        [one] answer
       *[other] answers
    }
count-floor = {$n} { $n ->
        [one] floor
       *[other] floors
    }
count-foe = {$n} { $n ->
        [one] foe
       *[other] foes
    }
who-every-enemy = every enemy
    .the = every enemy
who-every-boss = every boss
    .the = every boss
