### What happens in a run: the log, refusals, previews, looking, and what a screen reader is told.

## src/presentation/descriptions.rs

look-room = Room {$name}
look-equipped = {$item} (equipped)
look-holds-for-more = “{$name}” holds for {$turns} more { $turns ->
        [one] turn
       *[other] turns
    }.
you-the-class = You, {$class-the}.
look-health-power-defense = {$hp} of {$most} health, {$power} power, {$defense} defense
# It also has $who.
it-intends = It {$intent}.
look-no-line-can = No line can move or hinder it until it attacks.
look-no-line-can-move = No line can move it for {$turns}.
look-no-line-can-hinder = No line can hinder it for {$turns}.
look-carries = It carries {$item}.
look-walk-into-talk = Walk into it to talk.
look-has-your = It has your {$name-bare}.
look-costs = It costs {$price}.
look-remains = Remains of {$name-the}.
look-fire-more-sets = Fire, {$turns} more: sets alight whoever is in it.
marked-for-next-turn = Marked by {$who-the}: its attack lands here next turn.
marked-for-later = Marked by {$who-the}: its attack lands here after next turn.
look-line-lies-buried = Line {$number} lies buried here for {$turns} more { $turns ->
        [one] turn
       *[other] turns
    }.
look-has-label-come = It has a label. Come nearer to read it.
look-fades-in = It fades in {$turns}.
look-move = This move: {$outcome}
look-on = {$topmost}, on {$ground}
look-what-you-need = What you need was left on floor {$depth}. That floor begins again, and you lose all that you gained since.
look-floor-begins-again = This floor begins again, and you lose all that you gained on it.
look-your-wounds-stay = {$again} Your wounds stay, and it costs 1/{$escape_share} of your full health, though never the last of it.
look-way-out-wins = The way out: it wins the run.
look-way-down-next = The way down to the next floor.
look-boulder-holds-plate = Boulder: it holds a plate down. Walk into it to push it.
look-gate-something-on = Gate: something on this floor opens it.
look-shops-pedestal = A shop's pedestal.
look-crack-runs-round = A crack runs round these stones. Walk into it.
look-stairs = Stairs. {$end}
look-take-win = {$goal}: take it to win.
look-edge-leads-another = An edge that leads to another room.
look-blank-sign = A blank sign.
look-sign = A sign: “{$words}”

## src/presentation/labels.rs

# At the end of a list that is cut short.
labels-more = more
labels-plainer-way = The plainer way.
labels-risk-for-prize = A risk, for a prize.
labels-they-asleep-but = They are asleep, but this door has a bell.
labels-their-back-door = Their back door. They are asleep, and it has no bell.
labels-way-round-them = A way round them, and to their back door. Its spikes do {$spike_damage} damage.
labels-way-round-back = The way round, back to where the paths parted.
labels-plate-opens-short = A plate that opens the short way back to the strongroom.
labels-cold-air-comes = Cold air comes through the wall.
labels-with-extra-word = , {$starred} with an extra word
labels-beware-these-far = Beware: these are far stronger than their kind.
labels-health-in-all = {$Foes}{$stars}: {$health} health in all.
labels-plate-there-brings = A plate there brings {$called}.
labels-no-foe-there = No foe is there.
labels-you-hear = You hear {$others}.
labels-words = Words: {$words}.
labels-holds = It holds {$things}.

## src/presentation/news.rs

news-says = {$Who-the}: “{$words}”
news-you-pick-up = You pick up {$item-the}{$count} ({$slot}).
news-you-drop = You drop {$item-the}.
news-you-equip = You equip {$item-the}.
news-you-put-away = You put away {$item-the}.
news-your-pack-full = Your pack is full, so you put {$item-the} down here.
news-you-leave-on = You leave {$item-the} on its own floor.
news-no-way-on = No way on is left without what was on floor {$depth}. You can escape, and begin that floor again.
news-no-way-on-left = No way on is left. You can escape, and begin this floor again.
news-floor-written-again = The floor is written again. You begin it with {$hp} health.
news-your-page-now = Your page now has {$lines}.
news-you-hone-line = You hone line {$line}.
news-you-hone = You hone {$item-the}.
news-you-receive = You receive {$stack}.
news-you-give = You give {$price}.
news-your-pack-put = Your pack is put aside, and you are lent another.
news-you-have-your = You have your own pack again.
news-you-gain-ink = You gain {$gained} ink.
news-your-wands-charged = Your wands are charged again.
news-plan-place-draws = The plan of this place draws itself.
news-you-reach-level = You reach level {$level}.
news-perk = You gain {$perk}.
news-there-no-room = There is no room here for {$who-the}.
news-you-leave-behind = You leave {$who-the} behind.
news-you-shoulder-aside = You shoulder {$who-the} aside.
news-you-enter = You enter {$room}.
news-you-descend = You descend to {$floor}.
news-won = {$words} You win!
news-lost = {$words} You have lost.
news-answered = You: “{$words}”
news-bell-on-door = The bell on the door rings, and wakes the room.
news-you-read = You read “{$title}”: {$page}
news-costs-you-health = It costs you {$damage} health.
news-you-die-killed = You die, killed by {$killer}.
news-falls = {$Who-the} fall{$who-s} into the chasm.
news-dies = {$Who-the} die{$who-s}.
news-pushed = {$Who-the} {$who-is} pushed back.
news-pulled = {$Who-the} {$who-is} pulled in.
news-you-change-places = You change places.
news-uses = {$Who-the} use{$who-s} {$item-the}.
news-throws = {$Who-the} throw{$who-s} {$item-the}.
news-ability = {$Who-the} { $who-number ->
        [many] {$ability}
       *[one] {$ability-third}
    }.
news-bursts = {$Who-the} burst{$who-s}.
news-prepares = {$Who-the} prepare{$who-s} to {$ability}.
news-lent-for-good = From now on, {$who-the} {$rule}.
news-lent = For {$turns}, {$who-the} {$rule}.
news-cut = You cut “{$word}” out of {$who-the}.
news-wrote-on-self = You write “{$word}” on yourself.
news-wrote = You write “{$word}” on {$who-the}.
news-bound-and-lost = You bind “{$word}” into line {$line}, and lose “{$lost}”.
news-bound = You bind “{$word}” into line {$line}.
news-you-erase = You erase “{$word}”.
news-you-take-into = You take “{$word}” into your hand.
news-lines-change-places = Lines {$one} and {$other} change places.
news-you-mute-line = You mute line {$line}.
news-line-can-fire = Line {$line} can fire again.
news-line-waits-in = Line {$line} waits in the ground.
news-line-echoes = Line {$line} echoes: “{$words}”{$sum}.
news-line-fires = Line {$line} fires: “{$words}”{$sum}.
news-turns-on-you = {$Who-the} turn{$who-s} on you.
news-follows = {$Who-the} follow{$who-s} you.
news-stands-aside = {$Who-the} stand{$who-s} aside.
news-interrupted = {$Who-the} {$who-is} interrupted.
news-item-heals = {$Item-the} heal{$item-s} you for {$amount}.
news-heals = {$Who-the} heal{$who-s} {$amount}.
news-condition-for-good = {$Who-the} {$who-is} {$condition}.
news-condition = {$Who-the} {$who-is} {$condition} for {$turns}.
news-wakes = {$Who-the} wake{$who-s}.
news-condition-ends = {$Who-the} {$who-is} no longer {$condition}.
news-immune = {$Who-the} {$who-is} never {$condition}.
news-unmoved-so-soon = {$Who-the} {$who-does} not budge: no line can move it again so soon.
news-unmoved = {$Who-the} {$who-does} not budge.
news-dazed = {$Who-the} {$who-is} dazed.
news-recovers = {$Who-the} recover{$who-s}, and {$who-is} no longer confused.
news-steals = {$Who-the} steal{$who-s} your {$item-bare}.
news-splits-off = {$Who-a} split{$who-s} off.
news-appears = {$Who-a} appear{$who-s}.
news-rises = {$Who-a} rise{$who-s} in its place.
harm-hits = {$Source-the} hit{$source-s} {$whom-the}
harm-hurts = {$Source-the} hurt{$source-s} {$whom-the}
harm-burns = {$Source-the} burn{$source-s} {$whom-the}
source-words = your words
    .the = your words
    .number = many
harm-thorns = Thorns prick {$whom-the}
source-thorns = thorns
    .number = many
harm-spikes = Spikes pierce {$whom-the}
harm-lightning = Lightning strikes {$whom-the}
harm-element = {$Element} hurts {$whom-the}
harm-drowning = Deep water chokes {$whom-the}
source-impact = impact
reason-defense = {$power} power − {$defense} defense
reason-unaware = ×{$factor} unaware
reason-frozen = ×2 frozen
reason-lunge = ×2 lunge
reason-wet = ×2 wet
reason-dampened = halved, wet
reason-weakness = ×2 weakness
reason-resisted = resisted
reason-shielded = shielded
# As in “The orc hits you for 3 (5 power − 2 defense).”
harm-done = {$deed} for {$damage}{$working}.
harm-none = {$deed}, but {$source-does} no damage{$working}.
news-firedamp-explodes = The firedamp explodes!
news-gate-opens = A gate opens.
news-you-hear-gate = You hear a gate open.
news-door-gives-way = A door gives way.
news-gate-falls-shut = A gate falls shut.
news-door-locks-itself = A door locks itself.
news-way-on-opens = A way on opens.
news-ground-turns = The ground turns to {$terrain}.
news-boulder-sinks-makes = The boulder sinks, and makes a way across.
news-fire-catches = The fire catches.
news-fire-goes-out = The fire goes out.
news-water-freezes = The water freezes.
news-water-rises = The water rises.
news-ice-melts = The ice melts.
news-lava-hardens = The lava hardens.
news-lightning-runs-through = Lightning runs through the water.
news-plate-sinks = The plate sinks.
news-plate-rises = The plate rises.
news-springs = The {$terrain} springs.
news-you-unlock-door = You unlock the door.
news-lamp-spills-burning = The lamp spills burning oil.
news-pedestals-crumble = The pedestals crumble.
news-swallowed = {$Item-the} {$item-is} lost.
killer-own-item = your own {$item-bare}
killer-own-element = your own line's {$element}
killer-own-line = your own line
killer-explosion = an explosion
killer-fall = a fall
killer-own-doing = your own doing
news-your-own-line = your own line {$line}, “{$word}”
news-through-water = {$killer}, through the water

## src/presentation/post_mortem.rs

deed-ground = the ground {$steps} to the {$way}
deed-strike = striking {$whom} to the {$way}
deed-step = stepping {$way}
deed-wait = waiting
deed-get = picking up {$item-the}
deed-use = using {$item-the}
deed-use-on = using {$item-the} on {$whom}
deed-throw = throwing {$item-the} at {$whom}
deed-drop = dropping {$item-the}
deed-take-off = taking off {$item-the}
deed-cut = cutting “{$word}” from {$whom}
deed-write = writing “{$word}” on {$whom}
deed-bind = binding “{$word}” into line {$line}
deed-erase = erasing “{$word}”
deed-unbind = erasing a word of line {$line}
deed-shift = moving a word of line {$line}
deed-swap = swapping lines {$one} and {$other}
deed-unmute = unmuting line {$line}
deed-mute = muting line {$line}
deed-learn = choosing {$perk}
deed-descend = taking the stairs
deed-answer = answering “{$words}”
deed-escape = escaping
way-out-no-earlier-turn = No earlier turn could be searched for a way out.
way-out-no-way-out = No way out was found in the last {$turns}. That does not prove that there was none.
way-out-on-your-last = On your last turn
turns-ago = { $turns ->
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
        [10] Ten
       *[other] {$turns}
    } turns ago
# The deed is a deed-… message.
way-out = {$when}, {$deed} would have saved you.
way-out-with-more = {$when}, {$deed} would have saved you, with {$more} right { $more ->
        [one] move
       *[other] moves
    } after it.
way-out-you-get-away = You get away
way-out-you-get-out = You get out of harm's way
way-out-dies-first-you = {$Who-the} dies first, and you live
way-out-enemies-die-first = {$all} enemies die first, and you live
way-out-but-rests-on = But that rests on luck, or on what you could not have known.
way-out-ending = {$why}, with {$health} health.

## src/presentation/previews.rs

intent-another = another
    .the = another
# Every intent-… stands under a monster's name, or after “It”. It also has $who.
intent-ability = will {$ability}
# It also has $who.
intent-harmful-ability = will {$ability} for {$harm}
# It also has $who.
intent-hit-you = will hit you for {$harm}
# It also has $who.
intent-die = will die
# It also has $who.
intent-hit = will hit {$other-the}
# It also has $who.
intent-wind-up = will prepare to {$ability}
# It also has $who.
intent-go-for = goes for {$other-the}
# It also has $who.
intent-come = is coming for you
# It also has $who.
intent-follow = follows you
# It also has $who.
intent-retreat = will back away
# It also has $who.
intent-later = will {$ability} after next turn
# It also has $who.
intent-stagger = will stagger at random
# It also has $who.
intent-recover = will recover next turn
# It also has $who.
intent-wake = wakes in {$turns}
# It also has $who.
intent-helpless = is {$condition}
# It also has $who.
intent-lurk = waits for company
# It also has $who.
intent-lag = will lose this turn
# It also has $who.
intent-after-the-others = acts after the others
# It also has $who.
intent-wait = is waiting
previews-has-no-blow = has no blow of its own
previews-hits-for = hits for {$blow_damage}
# As in “It hits for 3, and your blow kills it.”
exchange = It {$its_side}, and {$your_side}.
previews-your-blow-kills = your blow kills it
previews-your-blow-does = your blow does {$damage}{$sum}
previews-too-hard-for = is too hard for you
previews-too-hard-for-plain = is too hard for a plain blow
previews-dies-in = dies in {$blows}
previews-takes-plain-kill = takes {$blows} plain { $blows ->
        [one] blow
       *[other] blows
    } to kill
outcome-health = with {$health} health
# What a move would do. These make a list, which is the sentence.
outcome-kills = kills {$who-bare}
# As in “leaves orc with 3 health and burning”.
outcome-leaves = leaves {$who-bare} {$state}
previews-chance-may-change = Chance may change this.
previews-reaches-out-sight = It reaches out of sight.

## Shared by several screens

ui-hurts-nobody-you = Hurts nobody that you can see.

## src/presentation/refusals.rs

refusal-pack-has-no = This pack has no words.
refusal-you-have-no = You have no ink left.
refusal-nobody-stands-there = Nobody stands there.
refusal-no-word-left = {$Who-the} {$who-has} no word left to cut.
refusal-no-such-word = {$Who-the} {$who-has} no word {$letter}.
refusal-you-carry-words = You carry {$carried_words} words already. Bind or erase one first.
refusal-you-carry-no = You carry no word {$letter}.
refusal-cannot-be-written = “{$word}” cannot be written on a creature. Bind it into a line.
refusal-quality-so-written = “{$word}” is a quality, so it is written and not bound.
refusal-does-nothing-for = “{$word}” does nothing for you. Write it on a monster.
refusal-would-change-nothing = That would change nothing.
refusal-hinders-or-moves = “{$word}” hinders or moves, so it can be written only on an enemy.
refusal-name-two-different = Name two different lines.
refusal-your-page-has = Your page has only {$lines}.
refusal-line-has-already = That line has “{$word}” already.
refusal-line-has-no = That line has no word {$letter}.
refusal-hone-nothing-here = {$Item-the} hone{$item-s} nothing here. Use it instead.
refusal-hone-nothing = {$Item-the} hone{$item-s} nothing.
refusal-no-gear-can = {$Item-the} {$item-is} no gear that can be honed.
refusal-need-line-or = {$Item-the} need{$item-s} a line or a piece of gear to `hone`.
refusal-can-be-honed = That can be honed no further.
refusal-nobody-moves-diagonally = Nobody moves diagonally here.
refusal-answer-question-first = Answer the question first.
refusal-nobody-has-asked = Nobody has asked you anything.
refusal-question-has-only = This question has only {$answers}.
refusal-run-over = The run is over.
refusal-door-locked-its = The door is locked. Its key lies on this floor.
refusal-blocked = {$Ground-a} is in the way.
refusal-you-can-only = You are {$condition}, and can only wait.
refusal-you-too-afraid = You are too afraid to strike.
refusal-in-way = {$Who-the} {$who-is} in the way.
refusal-refuse-change-places = {$Who-the} refuse{$who-s} to change places: your cell would do harm.
refusal-there-still-way = There is still a way on.
refusal-you-not-wearing = You are not wearing {$name-the}.
refusal-not-on-offer = That is not on offer.
refusal-no-room-lies = No room lies that way.
refusal-room-beyond-walled = The room beyond is walled off on this side.
refusal-there-nowhere-stand = There is nowhere to stand on the other side.
refusal-way-down-leads = The way down leads to only {$floors}.
refusal-costs-which-you = It costs {$price}, which you cannot pay.
refusal-boulder-has-no = The boulder has no room to roll.
refusal-there-no-stairs = There are no stairs here.
refusal-there-nothing-here = There is nothing here to pick up.
refusal-your-pack-full = Your pack is full.
refusal-you-have-nothing = You have nothing in slot {$letter}.
refusal-need-target-take = {$Item-the} need{$item-s} a target. To take it off, `remove` it.
refusal-need-target = {$Item-the} need{$item-s} a target.
refusal-take-no-target = {$Item-the} take{$item-s} no target.
refusal-you-already-at = You are already at full health.
refusal-no-enemy-in = No enemy is in sight within {$range} cells.
refusal-you-cannot-see = You cannot see that cell.
refusal-you-cannot-aim = You cannot aim that at yourself.
refusal-no-enemy-stands = No enemy stands there.
refusal-wall = That is a wall.
refusal-there-no-room = There is no room there.
refusal-out-its-range = That is out of its range of {$range}.
refusal-would-hit-nobody = That would hit nobody.
refusal-you-have-no-need = You have no need of that now.
refusal-work-by-being = {$Item-the} work{$item-s} by being carried.
refusal-empty-wait-turn = {$Item-the} {$item-is} empty. Wait a turn to reload.
refusal-spent-until-next = {$Item-the} {$item-is} spent until the next floor.
refusal-you-cannot-afford = You cannot afford to lose {$name-the}.
refusal-in-view = {$Who-the} {$who-is} in view.
refusal-you-spot = You spot {$name-the}.
refusal-you-stop-because = You stop, because you are hurt.
refusal-you-stop-because-not = You stop, because it is not safe to go on.
refusal-you-spot-stairs = You spot the stairs.
refusal-you-spot-exit = You spot an exit.
refusal-you-stop-because-way = You stop, because the way on is yours to choose.
refusal-you-stop-because-you = You stop, because you feel cold air.
refusal-you-stop-at = You stop at a sign.
refusal-there-nothing-left = There is nothing left to explore here.
refusal-what-left-explore = What is left to explore lies past a barrier or a hazard.
refusal-you-have-arrived = You have arrived.
refusal-you-know-no = You know no way there.
refusal-you-know-no-way = You know no way onward yet.
refusal-risky-choose-blow = That is risky. Choose the blow or the step yourself.
refusal-no-enemy-in-view = No enemy is in view.
refusal-way-ends-here = The way ends here.
refusal-you-stop-at-opening = You stop at an opening.
refusal-there-something-here = There is something here.
refusal-you-have-come = You have come round in a circle.
refusal-you-stop = You stop.

## src/presentation/stairs.rs

stairs-dark-you-see = It is dark: you see, and are seen, from {$dark_sight} steps at most.
stairs-flooding-all-water = It is flooding: all water spreads a step every {$flood_turns} turns.
stairs-you-hunted-after = You are hunted: after {$hunter_turns} turns, {$name-a} sets out from the stairs to find you.
stairs-with-extra-word = {$starred} with an extra word
stairs-you-can-leave = {$avoidable} that you can leave alone
stairs-danger = {$foes}. The strongest is {$strongest-a}.
stairs-more-words = {$count} more
stairs-has-extra-prize = {$twist} It has an extra prize for that.
stairs-one-room-far = One room is far too strong for its floor.
stairs-words-cut-there = Words to cut there: {$names}.
stairs-to = To {$title}. {$text}
stairs-floor = Floor {$depth}
stairs-floor-2 = Floor {$depth} of {$last}
place-in-region = {$place}, in {$region}
pack-act = {$name}, act {$act}
pack-appendix = {$name}, the Appendix

## src/presentation/surroundings.rs

# A distance in cells, as in “2 north”. Two may follow each other.
told-offset = {$steps} {$way}
way-here = here
told-health = Health {$hp} of {$most}
told-deadly = Danger: if you wait, you die.
told-danger = Danger: waiting costs {$harm}.
told-safe-steps = Safe: {$ways}.
told-keys = {$keys} tell how you are, what is near, what each step costs, and your words.
told-keys-missing = Some of the controls that tell about the board have no key. Give them one in Settings.
told-attack-about-land = An attack is about to land on your cell.
told-underfoot = Here: {$things}.
told-more-enemies = And {$count} more.
told-nothing-new = All quiet.
told-numbers = Power {$power}, defense {$defense}, ink {$ink}.
told-perk-waits-be = A perk waits to be chosen.
told-marked = marked for an attack
told-exit = an exit
told-crack = cracked wall
told-many-cells = {$What}, {$count} cells, the nearest {$place}.
told-nothing-near = Only walls and floor are in sight.
told-step-deadly = deadly
told-step-safe = safe
told-step-costs = costs {$harm}
told-step-out = out of this room
# As in “floor for 3, then wall”.
told-step-ground = {$what} for {$alike}, then {$next}
told-step-open = {$what} for {$alike}
told-waiting = waiting
told-shut = Blocked: {$ways}.
told-line = Line {$line}: {$rule}
told-hand = In hand: {$words}.
told-no-words = There are no words to cut here.

## src/presentation/turn_summary.rs

toll-fires-sets-off = {$first} fires, and sets off {$second}.
lines-fire = {$lines} { $count ->
        [one] fires
       *[other] fire
    }.
toll-in-collision = {$total} in a collision
toll-in-collision-2 = {$total} ({$part} in a collision)
toll-take-die = {$Who-the} take{$who-s} {$total} and die{$who-s}.
toll-take = {$Who-the} take{$who-s} {$total}.
toll-no-harm-from = No harm from {$source}.
toll-you-lose = You lose {$total} to {$source}.
toll-to = {$damage} to {$source}
toll-of-several = You lose {$total}: {$parts}.

## src/run/appendix.rs

appendix-you-go-on = You go on into the Appendix. The run stays won, however it ends.

## src/run/authoring.rs

authoring-first-room = This is the first room.
authoring-last-room = This is the last room.
authoring-room-has-no = That room has no free cell to stand on.
authoring-you-set-down = You are set down in {$place}.

## src/run/challenge.rs

challenge-other-rules = it was made with other rules than these (release {$release}), so its score cannot be checked
rival-won = {$name} won on turn {$turn}, with a score of {$score}
rival-died = {$name} died on floor {$depth} on turn {$turn}, with a score of {$score}
rival-stopped = {$name} stopped on floor {$depth} on turn {$turn}, with a score of {$score}
challenge-only-fair-run = only a fair run of the whole campaign can be sent
challenge-challenge-holds-up = a challenge holds up to {$most_commands} commands
challenge-name-one-line = a name is one line of up to {$longest} letters
challenge-not-all-runs = not all of this run's commands were kept
challenge-over-limit-kib = it is over the limit of {$most_bytes} KiB
challenge-holds-no-challenge = it holds no challenge
challenge-cut-short-or = it is cut short or changed
challenge-there-no-edition = there is no edition {$edition}
challenge-rules-do-not = the rules do not allow its command {$splits}
challenge-your-rival = Your rival

## src/run/mod.rs

killer-story = the story
badge-earned = Badge: {$badge}.

## src/run/start.rs

welcome = Welcome to {$pack}. {$about}
welcome-to-practice = This run is practice.
welcome-back = Welcome back to {$floor}. {$remark}
