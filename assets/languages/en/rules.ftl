### What monsters, items, words and ground do. `inkdelve translate TAG --samples` prints these put together.

## Shared by several screens

ui-muted = Muted.

## src/presentation/briefs.rs

briefs-faded-needs-more = Faded: it needs more than “do” words.
briefs-needs-do-word = It needs a “do” word.
briefs-never-fires = Never fires: {$reason}.
briefs-you-have-no = you have no ink
briefs-your-health-low = your health is low
briefs-resting = Resting: {$text}.
briefs-after-line = after line {$index}
briefs-when-you-dodge = when you dodge
briefs-when-you-cut = when you cut or write a word
briefs-when-your-throw = when your throw lands
briefs-when-others-hurt = when others hurt a foe
briefs-when-foe-shoved = when a foe is shoved
briefs-when-foe-comes = when a foe comes up
briefs-when-hazard-hurts = when a hazard hurts a foe
brief-if = {$when}, if {$proviso}
brief-unless = {$when}, unless {$proviso}
briefs-on-near-foe = on a near foe
briefs-lacks-if = It lacks an “if”
brief-is = it is {$condition}
briefs-alone = it is alone
briefs-in-crowd = it is in a crowd
briefs-off = it is {$steps} off
briefs-wounded = it is wounded
briefs-wound-up = it is wound up
briefs-cornered = it is cornered
briefs-cut-or-written = it is cut or written on
briefs-on-nearest-foe = on the nearest foe
briefs-on-two-foes = on two foes
briefs-in-line = in a line
briefs-in-cone = in a cone
briefs-all-round = all round it
briefs-in-cross = in a cross
briefs-leaping-more = leaping to {$leaps} more
briefs-on-all-its = on all its kind
briefs-on-all-such = on all such foes
briefs-again-later = and again later
briefs-grows-while-unused = Grows while unused
briefs-up-times = Up to {$more} times
briefs-its-ills-spread = Its ills spread
briefs-waits-in-ground = It waits in the ground for a foe
briefs-allies-share = Allies share it
briefs-costs-health = Costs {$health} health
briefs-you-get-little = You get a little too
briefs-costs-1-ink = Costs 1 ink

## src/presentation/character.rs

character-for-now = For now
character-same-numbers = the same numbers
character-you-would-lose = You would lose this: {$rules}
character-put-on = Put on
character-in-place = In place of {$name-the}

## src/presentation/flaws.rs

flaws-no-line-just = no line just above it does
flaws-foe-has-just = a foe that has just moved is not wound up
flaws-nobody-stands-in = nobody stands in the cell that you left, so it needs a “where” word that reaches out
flaws-its-where-word = its “where” word does not reach that far
flaws-does-not-look = it does not look that far
flaws-foe-has-just-attacked = a foe that has just attacked is not wound up
flaws-foe-has-been = that foe has been cut or written on
flaws-foe-has-come = a foe that has come up to you is not far
flaws-you-cannot-cut = you cannot cut or write that far
flaws-foe-winds-up = a foe that winds up is wound up
flaws-has-no-if = It has no “if” to turn round.
flaws-its-occasion-comes = Its occasion comes only once a turn, so it cannot fire again.
flaws-does-nothing-foe = It does nothing to a foe, so nothing of that to you.
flaws-with-no-where = With no “where” word that reaches out, it strikes no foe at once.
flaws-with-no-if = With no “if”, its “where” word reaches nobody more.

## src/presentation/monster_sentence.rs

rule-and-its-word = {$rule} ({$word})
# A monster is told as one sentence: this, its rules, and a full stop.
monster-sentence-start = {$Who-the}
# Between its rules, and before the last.
monster-sentence-comma = ,{" "}
monster-sentence-and = , and{" "}
monster-struck-out = {"["}struck out: {$text}]
monster-cut = Cut “{$word}”, and it {$loss}.

## src/presentation/properties.rs

# A foe that has just been named.
victim-it = it
# Whoever has just been named, one or many.
victim-them = them
victim-nobody = nobody
victim-the-foe = the foe
place-under = under {$whom}
victim-everyone = everyone {$place}
place-underfoot = under {$who-it}
victim-nearest = the nearest enemy within {$cells}
victim-in-sight = one creature in sight
victim-within = one creature within {$cells}
place-free-cell = on a free cell up to {$range} away
victim-beside = a creature beside {$who-it}
place-along = along a line of {$cells}
victim-first-in-line = the first creature in a line of {$cells}
place-line = in a line of {$cells}
place-before = in the three cells before {$who-it}
place-cone = in a cone of {$cells}
place-chosen = on a chosen cell
place-blast = within {$cells} of a chosen spot
place-beside = beside {$who-it}
place-around = within {$steps}
place-cross = in a cross of {$cells}
victim-allies = every ally within {$steps}
victim-whoever-is-there = whoever is there
place-there = there
effect-blow = strike{$who-s} {$whom}
effect-blow-stronger = strike{$who-s} {$whom} with {$bonus} extra power
effect-blow-weaker = strike{$who-s} {$whom} with {$less} less power
effect-damage = hit{$who-s} {$whom} for {$damage} damage
effect-fire = burn{$who-s} {$whom} for {$damage} damage
effect-lightning = shock{$who-s} {$whom} for {$damage} damage
effect-frost = chill{$who-s} {$whom} for {$damage} damage
effect-heal = heal{$who-s} {$whom} by {$amount}
# The deed is an inflict-… message. It also has $who.
effect-inflict = {$deed} for {$turns}
effect-cure = rid{$who-s} {$whom} of every bad condition
effect-push = push{$who-es} {$whom} back {$cells}
effect-pull = pull{$who-s} {$whom} in by {$cells}
effect-swap = change{$who-s} places with {$whom}
effect-steal = steal{$who-s} an item from {$whom}
effect-teach = gain{$who-s} {$perk}
effect-teach-so-that = gain{$who-s} {$perk}, so that from now on you {$rules}
effect-flames = light{$who-s} a fire {$place} for {$turns}
effect-gas = release{$who-s} {$gas} {$place}
effect-lay = leave{$who-s} {$ground} {$place}
effect-noise = alert{$who-s} every monster within {$steps}
effect-summon = summon{$who-s} {$other-a}
effect-summon-two = summon{$who-s} {$other-a}, and then another
effect-summon-many = summon{$who-s} {$other-a} {$count} times over
effect-blink = land{$who-s} {$place}
effect-charge = rush{$who-es} forward
effect-perish = die{$who-s}
effect-reveal = map{$who-s} the room
effect-recharge = recharge{$who-s} your wands
effect-lend-trait = change{$who-s} {$whom} for {$turns}, so that it {$rule}
effect-remove-trait = strip{$who-s} {$whom} of the rule that it {$rule}
effect-lend-ability = let{$who-s} {$whom} {$ability} for {$turns}
effect-remove-first-ability = strip{$who-s} {$whom} of its first ability
effect-remove-ability = strip{$who-s} {$whom} of ability number {$number}
effect-damage-again = hit{$who-s} {$whom} again for {$damage} damage
effect-none = {$who-does} nothing
victim-you = you
brief-damage = {$damage} damage
brief-element = {$damage} {$element}
# An inflict-… message, with no object.
brief-inflict = {$deed-brief}
rule-push-back = push back
rule-pull-in = pull in
rule-start-fire = start a fire
rule-chill-slows-freezes = A chill slows, and freezes whoever is wet.
rule-chill-slows-for = This chill slows for a turn for each damage, up to 4, and freezes whoever is wet.
rule-shock-doubles-on = A shock doubles on the wet, and runs through water, even to you.
rule-rush-into-wall = A rush into a wall dazes it.
rule-use = Use it to {$deeds}.
victim-of-a-throw = whoever it hits
place-landing = where it lands
place-splash = within {$steps} of where it lands
item-thrown-and-kept = Throw it to {$deeds}. You can pick it up again.
rule-throw = Throw it to {$deeds}.
item-reloads = It holds {$charges}, and reloads when you wait.
item-refills = It holds {$charges}, and fills again on each floor.
rule-opens-every-lock = It opens every lock on this floor.
rule-pick-up-read = Pick it up to read it. It takes no room, and the codex keeps it.
rule-spend-make-line = Spend it to make a line of your page stronger, or to improve a piece of gear.
rule-has-no-use = It has no use in a fight.
ability-shown-and-slow = It shows this a turn ahead and cannot do it again for {$turns}.
ability-shown = It shows this a turn ahead.
ability-slow = It cannot do it again for {$turns}.
ability-rule = When it {$ability-third}, it {$deeds}.
rule-fights-on-your = It fights on your side.
rule-takes-no-part = It takes no part in any fight.
inflict-burning = set{$who-s} {$whom} alight
    .brief = set alight
inflict-poisoned = poison{$who-s} {$whom}
    .brief = poison
inflict-wet = soak{$who-s} {$whom}
    .brief = soak
inflict-frozen = freeze{$who-s} {$whom}
    .brief = freeze
inflict-confused = confuse{$who-s} {$whom}
    .brief = confuse
inflict-asleep = put{$who-s} {$whom} to sleep
    .brief = put to sleep
inflict-afraid = frighten{$who-s} {$whom}
    .brief = frighten
inflict-hasted = hasten{$who-s} {$whom}
    .brief = hasten
inflict-slowed = slow{$who-s} {$whom}
    .brief = slow
inflict-shielded = shield{$who-s} {$whom}
    .brief = shield
inflict-flying = let{$who-s} {$whom} fly
    .brief = let fly
inflict-enraged = enrage{$who-s} {$whom}
    .brief = enrage

## src/presentation/sentences.rs

if-is = {$foe} is {$condition}
if-is-not = {$foe} is not {$condition}
if-alone = {$foe} has no other within {$steps}
if-not-alone = {$foe} has another within {$steps}
if-paired = {$foe} has another beside it or you
if-not-paired = {$foe} has no other beside it or you
if-crowded = {$foe} has {$least} others beside it or you
if-not-crowded = {$foe} has under {$least} others beside it or you
if-far = {$foe} is {$steps} or more away
if-not-far = {$foe} is under {$steps} away
if-wounded = {$foe} is down to {$percent}% of its health
if-not-wounded = {$foe} has over {$percent}% of its health
if-wound-up = {$foe} is wound up
if-not-wound-up = {$foe} is not wound up
if-cornered = {$foe} has a wall or a creature behind it
if-not-cornered = {$foe} has room behind it
if-written = {$foe} has been cut or written on
if-not-written = {$foe} has not been cut or written on
if-desperate = you are down to {$percent}% of your health
if-not-desperate = you have over {$percent}% of your health
line-rests-while-you = It rests while you are down to a quarter of your health.
how-not = {$Line} fires when its “if” is false, and not when it is true.
how-stored = Each turn of a fight in which it does not fire adds its strength once more, up to {$most}.
how-again = {$Line} can fire {$times} times a turn.
how-catching = Then all that ails the foe spreads to foes within {$steps} of it.
how-buried = {$Line} lies {$turns} in the ground behind its target, or in the cell that you left, until a foe comes there.
how-shared = {$Line} also reaches each foe beside an ally, and helps allies as it helps you.
how-bloody = Each firing costs you {$health} health. {$rests}
how-wild = What it does to the foe it does to you too, at plain strength. {$rests}
how-inked = Each firing costs 1 ink. Mute it to save ink.
# A line, as the subject of a sentence.
line-it = it
others-bolt = the nearest other within {$steps} of you
others-beam = all in a line of {$cells} through it
others-cone = all in a cone of {$cells} that way
others-beside = all beside it
others-around = all within {$steps} of it
others-cross = all in a cross of {$cells} from it
# The last comma goes if a stop follows.
others-chain = up to {$leaps} more, by leaps of {$steps},
others-kin = all of its kind in view
others-every = all others in view who meet the “if”
behind-beam = all in a line of {$cells} behind you
behind-cone = all in a cone of {$cells} behind you
behind-beside = all beside the cell that you left
behind-around = all within {$steps} of the cell that you left
behind-cross = all in a cross of {$cells} from the cell that you left
behind-chain = up to {$foes} behind you, by leaps of {$steps},
behind-every = all in view who meet the “if”
target-nearest = the nearest foe within {$steps}
echo-once = {$Line} comes again at the end of the turn.
echo-twice = {$Line} comes again at the end of this turn and the next.
echo-often = {$Line} comes again at the end of each of {$turns} turns.
# Of a thrown thing, or of a foe that has died.
target-near-it = the nearest foe within {$steps} of it
target-of-line-above = its target (or else {$other})
target-attacker = the attacker
line-add-any-other = {$fading} Add any other kind of word.
line-line-blank = This line is blank.
line-never-fires = It never fires.
line-never-fires-2 = It never fires: {$reason}.
# A kind of word. It labels a narrow slot, and other messages quote it.
kind-when = when
# A kind of word. It labels a narrow slot, and other messages quote it.
kind-if = if
# A kind of word. It labels a narrow slot, and other messages quote it.
kind-how = how
# A kind of word. It labels a narrow slot, and other messages quote it.
kind-where = where
# A kind of word. It labels a narrow slot, and other messages quote it.
kind-do = do
# A kind of word. It labels a narrow slot, and other messages quote it.
kind-write = write
line-when-word-says = A “when” word says what sets its line off. With none, the line fires when you strike.
line-if-word-lets = An “if” word lets its line fire only when something is true, and makes it stronger.
line-how-word-changes = A “how” word changes how its line works.
line-where-word-spreads = A “where” word spreads its line to more foes.
line-do-word-what = A “do” word is what its line does. Every line needs one.
line-write-word-goes = A “write” word goes in no line. You write it on a creature, or on yourself.
line-from-floor-on = From floor {$saturating_add} on, a line of only “do” words does no damage, and hinders nobody.
line-lines-fire-from = Lines fire from the top down, each once a turn.
line-line-stronger-when = A line is stronger when another makes its “if” true, or sets it off.
line-line-weaker-for = A line is {$repeated}% weaker for each word that a line above has too.
line-buried = {$when}, bury this line. When a foe comes onto it
line-if = {$opening}, if {$proviso}
line-without-verb = {$Opening}… It needs a “do” word.
victim-beside-allies = each foe beside an ally
place-left-and-under = in the cell that you left and under {$whom}
place-left = in the cell that you left
# As in “When you strike, if the foe is wet, shock it for 4 damage.”
line-sentence = {$Opening}, {$deeds}.
line-line-half-as = The line is half as strong.
line-line-twice-as = The line is twice as strong.
line-line-times-as = The line is {$percent} times as strong.
line-line-stronger = The line is {$percent}% stronger.
line-line-weaker = The line is {$percent}% weaker.
line-lines-move-monster = Lines move a monster every other turn at most.
line-once-ends-no = Once that ends, no line hinders it for {$steeled_turns} turns.
line-once-line-has = Once a line has done so to a boss, none can until the boss has attacked.
line-lines-help-you = Lines help you once in {$turns} at most.
line-you-can-also = You can also write it on a monster, and that monster's blows then do this.
word-step = Its line fires on the cell that you left when you step, up to {$steps} in a row.
word-when-at = Its line fires {$when}, at {$whom}.
word-when = Its line fires {$when}.
word-if = Its line fires only if {$proviso}.
line-the-line = the line
word-how = It changes how its line works. {$rule}
line-its-line = its line
word-where = Its line reaches the foe and {$others}.
word-write = Write it on a creature for {$turns}. {$rules}

## src/presentation/story.rs

price-ink = {$amount} ink
price-health = {$amount} health
whoever-walks-in = whoever walks in
script-monsters-keep-off = Monsters keep off it.
script-something-must-be = Something must be done on this floor first, or there will be no way on below.
script-there-no-way = There is no way on below without {$things}.
# Where a plate or a portal works, if that is another room.
plate-elsewhere = {" "}in {$room}
plate-opens = opens {$barrier-a}{$place}
plate-shuts = shuts {$barrier-a}{$place}
plate-lays = lays {$ground}{$place}
plate-brings = brings {$thing}{$place}
script-angers-someone = angers someone{$place}
script-wins-someone-over = wins someone over{$place}
script-gives-you = gives you {$stack}
script-ends-floor = ends this floor
script-wins-run = wins the run
script-loses-run = loses the run
plate-later = {$deeds}, {$turns} later
plate-rising = As it rises, it {$deeds}.
plate-alone = It {$deeds}.
plate-with-all = With all the others down, it {$deeds}.
plate-with-more = Together with something else, it {$deeds}.
script-plate-foot-boulder = Plate: a foot, a boulder or a thrown thing presses it.
script-plate = Plate: {$load_rule}.
script-holds-nearest-gate = It holds the nearest gate open.
script-down-only-while = it is down only while someone stands on it, or a boulder or an item lies there
script-down-only-while-boulder = it is down only while a boulder lies on it
portal = Portal: step in, and you come out elsewhere.
portal-to-room = Portal: step in, and you come out{$place}.

## src/presentation/sums.rs

sums-for-honing-perks = for honing and perks
# Each factor follows a multiplier, as in “×2 for “wet””.
factor-word = for “{$word}”
factor-repeated = {$word} repeated
sums-set-up-by = set up by line {$line}
sums-set-off-by = set off by line {$line}
sums-for-foes = for {$count} foes
sums-stored-up = stored up
sums-learnt-by-foe = learnt by the foe
sums-resisted-by-foe = resisted by the foe
sums-makes-its-if = makes its “if” true
sums-sets-off = sets it off
sums-when-line = {$times} when line {$line} {$how}
sums-which-makes-damage = , which makes {$damage} damage
sums-it-is = It is {$leads}{$total}.
sums-gains-for-each = It gains {$each_foe}% for each foe past the first.
sums-its-numbers-include = Its numbers include {$factors}.

## src/presentation/terms.rs

# The name of a condition on a badge or as a heading.
condition-title = {$condition}
element-fire = fire
element-lightning = lightning
element-frost = frost
element-poison = poison
terms-walk-into-push = walk into it to push it. It presses plates, crushes traps, and fills deep water, lava or a chasm
terms-shuts-behind-you = shuts behind you, and stops sight, missiles and gas. It burns
terms-walk-into-with = walk into it with this floor's key
terms-plate-opens-or = a plate opens it, or where there is none, the death of the last enemy
terms-foot-or-thrown = a foot or a thrown thing opens the nearest gate
terms-hides-what-lies = hides what lies beyond, until it is trodden. It burns
terms-fire-spreads-through = fire spreads through it
terms-blocks-way-view = blocks the way and the view. It burns
terms-makes-you-wet = makes you wet, carries lightning, and freezes
terms-damage-on-entering = {$drowning_damage} damage on entering and each turn, unless you swim or fly. It freezes
terms-whoever-pushed-slides = whoever is pushed slides on. Fire melts it
terms-death-all-cannot = death to all that cannot fly
terms-damage-on-entering-each = {$lava_damage} damage on entering and each turn, and sets alight. Frost hardens it
terms-damage-whoever-steps = {$spike_damage} damage to whoever steps or is pushed here
terms-foot-or-thrown-thing = a foot or a thrown thing sets this and the eight cells round it on fire
terms-foot-or-thrown-thing-lets = a foot or a thrown thing lets out poison gas
terms-walk-into-push-or = walk into it, push it or throw at it to spill fire on the three cells beyond
terms-take-what-lies = take what lies on one, and those nearby crumble with their treasures
gas-poison = poison gas
gas-firedamp = firedamp
terms-poisons-whoever-in = poisons whoever is in it. It drifts and thins, and fire clears it
terms-harmless-until-fire = harmless until fire touches it. Then the whole cloud explodes for {$explosion_damage}
terms-damage-turn-lights = {$burn_damage} damage a turn, and lights the ground. Water puts it out
terms-damage-turn = {$poison_damage} damage a turn
terms-lightning-does-double = lightning does double and fire half, and frost freezes
terms-cannot-act-next = cannot act. The next blow does double, and frees
terms-steps-at-random = steps at random, and hits whoever is there
terms-blows-do-double = blows do double. Stirs when you come within {$stir_steps} steps
terms-shrinks-from-fight = shrinks from a fight
terms-acts-twice-as = acts twice as often as the other side
terms-acts-half-as = acts half as often as the other side
terms-next-sudden-damage = the next sudden damage is cancelled
terms-passes-over-water = passes over water, lava, chasms and traps
terms-power = +{$rage_power} power
terms-when-you-strike = when you strike
terms-when-you-struck = when you are struck
terms-when-foe-dies = when a foe dies
terms-when-you-step = when you step
terms-when-you-wait = when you wait
terms-when-foe-collides = when a foe collides
terms-when-foe-winds = when a foe winds up
terms-when-marked-attack = when a marked attack misses you
terms-when-you-cut = when you cut or write on a foe
terms-when-line-above = when the line above fires
terms-when-thing-you = when a thing that you throw lands
terms-when-anyone-but = when anyone but you hurts a foe
terms-when-foe-pushed = when a foe is pushed, pulled or swapped
terms-when-foe-comes = when a foe comes up to you
terms-when-burning-poison = when burning, poison or the ground hurts a foe
# Each terrain-… is a noun, with the forms that a name has.
terrain-wall = wall
terrain-floor = floor
terrain-stairs = stairs
    .article = some
terrain-door = door
terrain-open-door = open door
terrain-locked-door = locked door
terrain-gate = gate
terrain-open-gate = open gate
terrain-plate = plate
terrain-pressed-plate = pressed plate
terrain-tall-grass = tall grass
terrain-grass = grass
terrain-shelf = shelf
terrain-ash = ash
terrain-shallow-water = shallow water
terrain-deep-water = deep water
terrain-ice = ice
terrain-chasm = chasm
terrain-lava = lava
terrain-spikes = spikes
    .article = some
terrain-fire-trap = fire trap
terrain-gas-trap = gas trap
terrain-lamp = lamp
terrain-pedestal = pedestal
terrain-sign = sign
terrain-boulder = boulder
terrain-secret-door = secret door
terrain-portal = portal
# It also has $who.
condition-burning = burning
# It also has $who.
condition-poisoned = poisoned
# It also has $who.
condition-wet = wet
# It also has $who.
condition-frozen = frozen
# It also has $who.
condition-confused = confused
# It also has $who.
condition-asleep = asleep
# It also has $who.
condition-afraid = afraid
# It also has $who.
condition-hasted = hasted
# It also has $who.
condition-slowed = slowed
# It also has $who.
condition-shielded = shielded
# It also has $who.
condition-flying = flying
# It also has $who.
condition-enraged = enraged
way-north = north
way-north-east = north-east
way-east = east
way-south-east = south-east
way-south = south
way-south-west = south-west
way-west = west
way-north-west = north-west

## src/presentation/traits.rs

whoever-is-hit = whoever {$who-it} hit{$who-s}
# It also has $who.
trait-on-hit = {$deeds}
    .lost = no longer {$deeds}
trait-on-death = {$deeds} when {$who-it} die{$who-s}
    .lost = no longer burst{$who-s} when {$who-it} die{$who-s}
trait-sorcery = {$who-does} {$amount} more damage with anything but a blow
trait-charges = get{$who-s} {$amount} extra { $amount ->
        [one] charge
       *[other] charges
    } from each wand
trait-shoves = push{$who-es} {$cells} further, and {$amount} damage harder
trait-thorns = {$who-does} {$amount} damage to whoever hits {$who-it} from close by
trait-drains = heal{$who-s} up to {$amount} with each close blow
trait-feeds = heal{$who-s} {$amount} with each kill
trait-regenerates = heal{$who-s} {$amount} a turn unless burning or poisoned
    .lost = no longer heal{$who-s} each turn
trait-weak = take{$who-s} double damage from {$element}
trait-sweeps = strike{$who-s} everyone beside {$who-it} at once
trait-pierces = strike{$who-s} through to whoever stands behind
trait-lunges = strike{$who-s} for double by stepping straight at an enemy
trait-ambushes = {$who-does} triple damage to sleepers, and double to the confused, afraid, dazed or wound up
trait-braced = gain{$who-s} 1 defense for each enemy beside {$who-it} past the first
trait-flies = fl{$who-ies}
trait-swims = swim{$who-s}
trait-heavy = {$who-is} too heavy to be moved
    .lost = {$who-is} no longer too heavy to be moved
trait-fast = {$who-is} fast
    .lost = {$who-is} no longer fast
trait-slow = {$who-is} slow
    .lost = {$who-is} no longer slow
trait-quiet = pass{$who-es} sleepers without stirring them
trait-loud = wake{$who-s} nearby sleepers with each step
trait-trail = leave{$who-s} {$ground} behind {$who-it}
trait-fire-trail = leave{$who-s} fire behind {$who-it}
trait-splits = split{$who-s} in two when a blow does not kill {$who-it}
trait-becomes = rise{$who-s} again as {$other-a}
trait-rooted = {$who-is} rooted to {$who-its} cell, and cannot be pushed
    .lost = {$who-is} no longer rooted to {$who-its} cell
trait-aquatic = keep{$who-s} to the water
trait-wary = refuse{$who-s} to enter a corridor alone
trait-skirmishes = step{$who-s} back after each blow
trait-keeps-away = keep{$who-s} {$who-its} distance
trait-hunts = always know{$who-s} where to find the enemy
trait-boss = {$who-is} a boss
    .lost = {$who-is} no longer a boss
trait-learns = take{$who-s} {$percent}% less from a line each time that it fires, until that line rests for as many turns, and can step and attack in one turn round a corner, or against a run of more than {$steps}
trait-heeds-when = take{$who-s} half from lines with no “when” word
trait-heeds-if = take{$who-s} half from lines with no “if” word
trait-heeds-where = take{$who-s} half from lines with no “where” word
trait-heeds-lead = take{$who-s} half from lines that no other line has set up or set off
trait-reads-page = gain{$who-s} each line of the page as an attack
gain-less = {$amount} less {$what}
gain-more = {$amount} more {$what}
number-health = health
number-power = power
number-defense = defense
trait-numbers = {$who-has} {$gains}
trait-resists = {$who-is} proof against {$elements}
    .lost = {$who-is} no longer proof against {$elements}
# It also has $who.
trait-immune = cannot be {$conditions}
    .lost = can now be {$conditions}
# It also has $who.
trait-ability = can {$ability}
# It also has $who.
trait-ability-lost = can no longer {$ability}
# The ability with which a boss turns one of the player's lines on them. It has the forms of a v_ message.
ability-read-out = read out “{$words}”
# A loan-… names a lent trait on a badge, where its rule would not fit.
loan-on-hit = on hit
loan-on-death = on death
loan-knack = knack
loan-health = health
loan-power = power
loan-defense = defense
loan-sorcery = sorcery
loan-charges = charges
loan-shoves = shoves
loan-thorns = thorns
loan-drains = drains
loan-feeds = feeds
loan-regenerates = regenerates
loan-resists = resists
loan-weak-to = weak to
loan-immune = immune
loan-sweeps = sweeps
loan-pierces = pierces
loan-lunges = lunges
loan-ambushes = ambushes
loan-braced = braced
loan-flies = flies
loan-swims = swims
loan-heavy = heavy
loan-fast = fast
loan-slow = slow
loan-quiet = quiet
loan-loud = loud
loan-trail = trail
loan-fire-trail = fire trail
loan-splits = splits
loan-becomes = becomes
loan-rooted = rooted
loan-aquatic = aquatic
loan-wary = wary
loan-skirmishes = skirmishes
loan-keeps-away = keeps away
loan-hunts = hunts
loan-boss = boss
loan-learns = learns
loan-heeds = heeds
loan-reads-page = reads page
knack-lines = {$who-has} {$count} more { $count ->
        [one] line
       *[other] lines
    } on your page
knack-ink = get{$who-s} {$amount} more ink on each floor, and can carry {$amount} more
knack-range = cut{$who-s} and write{$who-s} from {$steps} further away
knack-lasting = write{$who-s} words that hold {$turns} longer
knack-wider = make{$who-s} every shape reach {$more} further
# It also has $who.
knack-stride = can take {$steps} more { $steps ->
        [one] step
       *[other] steps
    } in a row that set off a “step” line
knack-rested = get{$who-s} a line's help again {$turns} sooner
knack-stronger = make{$who-s} each line with { $kind ->
        [if] an
       *[other] a
    } “{$kind}” word {$percent}% stronger
knack-terse = make{$who-s} each line of a single word {$percent}% stronger
knack-counts-as = set{$who-s} off your “{$usual}” lines also {$other}
whoever-is-cut = whoever you cut
knack-second-verbs = {$who-has} room for a second verb in every line
# It also has $who.
knack-refrain = can set off your first line twice in a turn
knack-cuts-both = take{$who-s} both rules from a monster with one cut, and keep{$who-s} the word that you chose
knack-quick-cuts = cut{$who-s} without spending a turn
knack-quick-writing = write{$who-s} without spending a turn
knack-keeps-words = get{$who-s} a word back when you bind another in its place during a fight
trait-loses = lose{$who-s} {$amount} {$what}
# Any trait-… or knack-… message, now that it holds no more. See form-lost.
trait-lost = {$rule-lost}
traits-hardly-enemy-starts = Hardly an enemy starts asleep.
traits-enemies-start-asleep = {$percent}% of enemies start asleep.
traits-all-words-missing = {$percent}% of all words are missing.
traits-enemies-health-past = Enemies' health past their first 10 is raised by {$percent}%.
traits-every-floor-can = Every floor that can have a twist has one.
traits-floors-can-have = {$percent}% of the floors that can have a twist have one.
