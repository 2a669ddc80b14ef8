### The screens and the boxes beside the board.

## Shared by several screens

ui-all = All
ui-back = back
ui-your-character = Your character
ui-close = close
ui-nothing-found = Nothing is found.
ui-health-power-defense = {$hp} health, {$power} power, {$defense} defense
ui-cancel = cancel
ui-unexplored = Unexplored
ui-travel = travel
ui-copy-your-result = Copy your result
ui-won = Won
ui-daily-run = Daily run
ui-read-log = Read the log
ui-quit = Quit
ui-try-floor-again = Try this floor again
ui-turn-back = Turn back
ui-show-way-out = show the way out
ui-try-from-there = try from there
ui-help = Help
ui-history = History
ui-custom-levels = Custom levels
ui-codex = Codex
ui-settings = Settings
ui-files = Files
ui-play = play
ui-your-goal = Your goal: {$goal}
ui-level = Level {$level}

## src/game/screens/badges.rs

badges-earned = Earned
badges-try-for = To try for
badges-told-unearned = {$name}, not yet earned.
badges-told-earned = {$name}, earned.
# It follows “by”.
order-progress = progress
# It follows “by”.
order-name = name
badges-badges = Badges: {$earned} of {$all}

## src/game/screens/character.rs

character-health-power-defense = {$most} health, {$power} power, {$defense} defense, {$ink} ink
character-page = Page
character-go-down = go down
sheet-level = Level {$level}, with {$experience} experience; the next comes at {$next}. Score {$score}.
sheet-last-level = Level {$level}, with {$experience} experience. Score {$score}.

## src/game/screens/codex.rs

codex-monsters = Monsters
codex-items = Items
codex-words = Words
codex-pages = Pages
codex-not-met-yet = Not met yet
# It follows “by”.
order-kind-and-strength = kind and strength
codex-entered-here-when = It is entered here when you first see it.
codex-codex-met = Codex: {$met} of {$all} met
codex-leads-to = You have found that it leads to: {$words}.
codex-follows-from = You have found that it follows from: {$words}.
codex-kind = Kind: “{$kind}”

## src/game/screens/cursor.rs

cursor-you-there-already = You are there already.
cursor-beside-you-step = It is beside you. Step into it to strike.
cursor-next-enemy = next enemy
cursor-write-on-whom = Write “{$word}” on whom, or on yourself? It takes 1 ink.
cursor-write = write
cursor-use = use
cursor-pick-target-for = Pick a target for {$name-the}
cursor-throw = throw
cursor-throw-where = Throw {$name-the} where?
cursor-throw-away = throw away
cursor-throw-away-2 = Throw {$name-the} away?
cursor-not-made-for = It is not made for throwing, and does no harm.
cursor-careful = Careful! {$outcome}
cursor-you-see = You see
cursor-you-remember = You remember
cursor-done = done

## src/game/screens/cutting.rs

cutting-tap-again-cut = Tap “{$name}” again to cut it.
cutting-next-monster = next monster
cutting-cut-which-word = Cut which word? It takes 1 of your {$ink} ink.
cutting-word = “{$kind}” word
cutting-turn = This turn:{" "}
cutting-yours-use = Yours to use:{" "}
cutting-on-your-page = On your page:{" "}

## src/game/screens/daily.rs

daily-today = {$day} {$month}: {$class}, edition {$edition}.
daily-continue-your-try = Continue your try
daily-play-your-first = Play your first try
daily-play-again = Play it again
daily-race-challenge-you = Race a challenge that you have copied
# In a cell of the calendar.
daily-floor = Floor {$depth}
daily-proven-winnable-par = Proven winnable. Par is a score of {$par}.
daily-no-win-was = No win of it was found, so it has no par.
daily-working-out-its = Working out its par…
daily-month = {$Month} {$year}
daily-frame-marks-first = A frame marks a first try.
daily-month-before = month before
daily-month-after = month after
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December
weekday-1 = Mon
weekday-2 = Tue
weekday-3 = Wed
weekday-4 = Thu
weekday-5 = Fri
weekday-6 = Sat
weekday-7 = Sun

## src/game/screens/dialog.rs

dialog-any-key = Any key
dialog-any-other-key = Any other key
dialog-name = Name: {$typed}_

## src/game/screens/end.rs

end-watch-win-seed = Watch a win of this seed
end-play-on-from = Play on from floor {$depth}
end-seed-proven-winnable = This seed is proven winnable.
end-win-was-still = A win was still found from where you entered floor {$depth}.
end-no-win-was = No win was found from any later floor, as you came to it.
end-looking-for-last = Looking for the last floor from which you could have won…
end-another-run = Another run
end-same-seed-again = Same seed again
end-retry-floor = Retry this floor
end-marked-as-practice = marked as practice
end-main-menu = Main menu
end-story-run = The story of this run
end-watch-replay = Watch the replay
end-start-from-first = Start from the first floor
end-go-on-into = Go on, into the Appendix
end-win-stays-win = the win stays a win
end-looking-for-turn = Looking for the turn at which you could have been saved…
end-you-came-through = You came through {$pack} alive.
end-you-win = You win
end-end = The end
end-killed-by-in = Killed by {$killer} in {$place}. Your win stands.
end-you-lose = You lose
end-you-died = You died
# The killer and the place cannot be inflected here.
end-killed = Killed by {$killer} in {$place}.
end-score-rank = Score {$score}, rank {$rank} of {$runs}
end-score-not-ranked = Score {$score}, not ranked
end-level = {$class}, level {$level}
end-edition-now-open = Edition {$number} is now open.
end-facts = {$facts}. Seed {$seed}

## src/game/screens/help.rs

help-pink-number-over = The pink number over you is what you lose if you wait. Point at a cell, or look, for what a step there costs.
help-walk-into-enemy = Walk into an enemy to hit it. Damage is power minus defense, with no dice.
help-nothing-heals-by = Nothing heals by itself, and nothing comes back once it is dead.
help-move-refused-costs = A move that is refused costs no turn. The game saves itself.
help-chevron-marks-stairs = A chevron marks the stairs, or an edge that leads on. Monsters do not follow.
help-shift-with-move = Shift with a move runs.
help-two-arrows-together = Two arrows together go diagonally, as does Ctrl with one.
help-click-walk-or = Click to walk or attack, and click yourself to act or wait.
help-right-button-goes = The right button goes back.
help-tap-walk-or = Tap to walk or attack, and tap yourself to act or wait.
help-hold-finger-on = Hold a finger on anything to look at it first.
help-left-stick-moves = The left stick moves in eight directions.
help-pause-menu-has = The pause menu has what no button does.
help-keys = Keys
help-moving = Moving
help-board = The board
help-for-authors = For authors
help-without-sight = Without sight
help-will-hurt-you = will hurt you
help-prepares-attack = prepares an attack
help-will-use-power = will use a power
help-will-hit-but = will hit, but not hurt you
help-coming = is coming
help-will-back-away = will back away
help-asleep = is asleep
help-will-do-nothing = will do nothing
help-will-die = will die
help-on-your-side = is on your side
help-attack-lands-here = an attack lands here
help-fire-or-gas = fire or gas comes next
help-step-safety = a step to safety
help-worse-than-waiting = worse than waiting
help-step-your-death = a step to your death
help-screen-reader-told = A screen reader is told each turn, the danger first. These keys tell more, and take no turn.
help-exploring-fighting-nearest = Exploring, fighting the nearest enemy and travel to the stairs each have a key. Looking tells of any cell, and travels there.
help-room-text-file = A room is a text file. Paint it in the editor, or save it from any text editor, and it changes in this window.

## src/game/screens/hints.rs

# Each how-… begins a lesson, as in “Press x to explore”.
how-click = Click {$target}
how-tap = Tap {$target}
how-open-page = Open your page from the pause menu
how-open-menu = Open the pause menu
how-press = Press {$key}
target-quill = the quill
hints-pink-cells-about = The pink cells are about to be hit. Step out of them.
hint-landing-by-touch = Your wings do not last. Tap a cell of firm ground to fly there by the shortest way.
hint-landing = Your wings do not last. Click a cell of firm ground to fly there by the shortest way.
hints-you-can-step = You can step and strike diagonally too, with {$keys}.
hint-dropping = {$cut}, and take “{$word}” out of {$who-the}. Nothing is under it.
hint-cutting = {$cut} to cut a word out of {$who-the}. Each monster gives one, and loses that power.
hint-chaining = {$cut}, and take “{$word}”. It lets one of your lines set off the next.
hint-linking = {$open}, and bind “{$word}” into line 2. Whenever line 1 fires, line 2 will follow.
hint-binding = {$open} to bind “{$word}” into a line on your page.
target-enemy = {$who-the}
# It also has $who.
hint-fighting-by-pointer = {$how} to hit it.
hint-fighting = Walk into {$who-the} to hit it.
hints-if-survives-blow = If it survives the blow, your line fires.
hints-write-on-yourself = {$write} to write “{$wings}” on yourself. Fly over to this, and back before it wears off.
hints-with-you-can = With “{$wings}” you can fetch this. First walk as near to it as you can.
hint-writing = {$write} to write “{$word}” on a creature near you, or on yourself.
hints-you-tap-cell = This is you. Tap a cell to go there.
hints-you-move-with = This is you. Move with the stick.
hints-you-move-with-arrow = This is you. Move with the arrow keys, or click a cell.
target-yourself = yourself
hints-pick-up = {$how} to pick this up.
how-point = Point at it
how-hold = Hold a finger on it
hints-sign-over-enemy = The sign over an enemy is what it does next. {$how} to learn more.
hints-number-what-you = The number is what you lose if you wait. A green tick is a safe step, and a pink cross is a worse one.
hints-you-have-no = You have no ink left to cut with. The next floor brings {$craft}.
target-satchel = the satchel
hints-wounds-do-not = Wounds do not heal by themselves. {$how} for something that heals.
target-stairs = the stairs button
hints-go-stairs = {$how} to go to the stairs.
target-compass = the compass
hints-explore-until-something = {$how} to explore until something turns up.

## src/game/screens/history.rs

history-wins = Wins
history-deaths = Deaths
history-floor = Floor {$depth}: {$cause}
history-record-cannot-be = A record that cannot be read
# It follows “by”.
order-date = date
# It follows “by”.
order-ending = ending
# It follows “by”.
order-score = score
history-no-run-has = No run has ended yet. Each win and each death is recorded here.
history-story-replay = story and replay
history-nothing = nothing
history-numbers = score {$score}, seed {$seed}
history-proven-winnable-with = proven winnable with a par of {$par}
# The cause is one of the record-… messages.
history-ending = {$cause} in {$place}, on turn {$turn}.
history-facts = {$facts}. Carrying {$carried}.

## src/game/screens/inventory.rs

inventory-worn = Worn
inventory-wands-tools = Wands and tools
inventory-use-once = To use once
inventory-throw = To throw
inventory-spare-gear = Spare gear
inventory-other = Other
inventory-use = Use
inventory-put-on = Put on
inventory-take-off = Take off
inventory-throw-2 = Throw
inventory-drop = Drop
inventory-quick-slot = Quick slot
inventory-worn-2 = worn
inventory-spent = spent
inventory-in-quick-slot = in quick slot {$number}
inventory-your-pack-empty = Your pack is empty.
inventory-drop-what = Drop what?
inventory-drop-2 = drop
inventory-throw-what = Throw what?
inventory-throw-3 = throw
inventory-your-pack = Your pack:
inventory-use-2 = use
inventory-title = {$title} {$used} of {$all} places
inventory-action = action
inventory-quick-slot-2 = quick slot

## src/game/screens/log.rs

log-position = Lines {$first} to {$last} of {$all}
log-earlier = earlier
log-later = later
log-log = Log

## src/game/screens/main_menu.rs

menu-go-down-take = Go down, and take the First Page
menu-same-game-for = The same game for everyone today, and challenges from friends
menu-one-act = One act
menu-short-run-with = A short run, with a page that you draft
menu-tactics = Tactics
menu-learn-game-small = Learn the game, a small puzzle at a time
menu-edition = Edition
menu-seed = Seed
menu-other-adventures-your = Other adventures, and your own
menu-room-editor = Room editor
menu-paint-level-your = Paint a level of your own
menu-how-each-run = How each run ended
menu-what-you-have = What you have met, and what not yet
menu-badges = Badges
menu-things-worth-trying = Things worth trying
menu-text-sound-motion = Text, sound, motion and keys
menu-open-pack-save = Open a pack, a save or a replay. Export your data
menu-edition-2 = Edition: {$name}
menu-seed-random = Seed: random
menu-type-digits-for = Type digits for a seed of your own
menu-seed-2 = Seed: {$seed}
menu-backspace-erases-choose = Backspace erases. Choose this for a random one

## src/game/screens/map.rs

map-floor = This floor
map-way-down = The way down
map-you = you
map-stairs = stairs
map-click-place-travel = Click a place to travel there.
map-you-here = You are here

## src/game/screens/notices.rs

notices-not-saved-old = Not saved. The old save is kept, and the game keeps trying.
notices-no-way-on = No way on is left.
notices-go-back = go back
notices-begin-floor-again = begin this floor again
notices-menu = menu
notices-recording-solution-until = Recording a solution, until you leave this floor.
notices-stop-here = stop here
notices-answer = answer
wares-offer = {$Name}, for {$price}.
notices-take-what-lies = Take it, and what lies on the pedestals nearby is lost.
boss-title = {$Who-the}
notices-not-over = It is not over.
notices-error = Error
notices-warning = Warning
notices-mend = To mend it: {$help}
notices-hide = hide

## src/game/screens/open.rs

open-challenge = a challenge
open-replay = a replay
open-pack-or-exported = a pack, or exported data
open-room = a room
open-save = a save
open-export-all-your = Export all your data
open-as-one-zip = as one zip, for any desktop or browser
open-go-your-saves = Go to your saves
open-go-up-folder = Go up a folder
open-play-folder = Play this folder
open-open = open

## src/game/screens/packs.rs

packs-its-pack-not = Its pack is not in this list. The run has its own copy.
packs-in-progress = {" "}— in progress: {$progress}
packs-by = , by {$author}
packs-shipped = shipped
packs-yours = yours
packs-yours-in = yours, in {$address}
packs-broken = Broken: {$message} ({$at})
packs-drop-packs-zip = Drop a pack's zip on this page, or open it under{"  "}
packs-drop-pack-on = Drop a pack on this window, open it under Files, or put it in{"  "}
packs-new-game = new game
packs-continue = continue

## src/game/screens/page/book.rs

book-in-hand = In hand  {$held} / {$most}
book-lines = Lines
book-lines-tried-on = Lines, tried on your last fight: {$total} damage
book-take = take it
book-bind-here = bind it here
book-choose-line = choose a line
book-write = write it
book-unmute = unmute
book-erase = erase
book-mute = mute
book-move-up = move up
book-pick-word = pick a word
book-click-or-drag = {$digits}, click or drag
book-bind-into-line = bind it into a line
book-title = Your page: {$ink} ink
book-title-in-a-fight = Your page: {$ink} ink. Binding takes a turn
book-take-back-in = take it back in hand
book-you-carry-none = You carry none. Get within reach of a monster, and cut a word out of it.
book-how-lines-work = How lines work
book-level-brings-another = Level {$level} brings another line.
book-earlier-lines = earlier lines
book-more-lines = more lines

## src/game/screens/page/mod.rs

book-erase-word = Erase “{$word}”
book-erase-word-line = Erase a word of line {$line}?

## src/game/screens/page/line.rs

line-what-covers = what it covers
line-gold-cells-what = The gold cells are what this line covers.
line-did-not-fire = in your last fight it did not fire
line-fired = in your last fight it fired { $firings ->
        [one] once
       *[other] {$firings} times
    }
line-fired-for = in your last fight it fired { $firings ->
        [one] once
       *[other] {$firings} times
    }, for {$damage}
line-honed = honed {$times} { $times ->
        [one] time
       *[other] times
    }
line-with = With {$word}:{" "}
line-with-in-place = With {$word}, in place of {$old}:{" "}
line-with-losing = With {$word}, losing {$old} for good:{" "}
line-last-fight-damage = Last fight: {$change} damage.
line-blank-deep = Blank. Bind a “do” word and one of another kind here, and it can fire.
line-blank = Blank. Bind a “do” word here, and it can fire.

## src/game/screens/panel/enemies.rs

enemies-if-you-do = If you do this
enemies-if-you-wait = If you wait
enemies-weaker = and {$count} weaker
enemies-hits = hits {$harm}
enemies-has-something-say = Has something to say.

## src/game/screens/panel/hero.rs

hero-low-health = Low health
hero-health = Health
hero-your-health-nothing = Your health. Nothing heals by itself.
hero-kills-fill-gold = Kills fill the gold bar. Each level brings a perk.
hero-each-cut-each = Each cut and each writing takes 1. Each floor brings {$craft}.
hero-power = Power
hero-your-blow-does = Your blow does this much, less the enemy's defense.
hero-defense = Defense
hero-each-blow-on = Each blow on you does this much less.
hero-ink = Ink {$ink}
hero-ink-rule = Ink. {$rule}
hero-written-on-you = “{$name}” is written on you. The number is its turns left.

## src/game/screens/panel/keys.rs

keys-leave-room = leave the room
keys-take-stairs = take the stairs
keys-buy-for = buy it for {$price}
timely-take = take {$item-bare}
keys-choose-perk = choose a perk
keys-undo = undo
keys-retry = retry
keys-hint = hint
timely-cut = cut a word
timely-bind = bind a word

## src/game/screens/panel/lines.rs

lines-in-hand = In hand{" "}
lines-your-page = your page
lines-your-page-2 = Your page
lines-blank = blank
lines-has-just-fired = It has just fired.

## src/game/screens/panel/mod.rs

panel-map = Map
panel-map-click-for = The map. Click it for a larger one.

## src/game/screens/pause.rs

pause-resume = Resume
pause-travel-exit = Travel to an exit
pause-map-way-down = Map, and the way down
pause-back-editor = Back to the editor
pause-edit-room = Edit this room
pause-save-go-main = Save and go to the main menu
pause-save-quit = Save and quit
pause-choose-perk = Choose a perk
pause-escape-floor = Escape this floor
pause-ask-for-hint = Ask for a hint
pause-cut-word = Cut a word
pause-open-your-page = Open your page
pause-room = This room:
pause-generated-by = Generated by
pause-in = in {$folder}
pause-seed-proven-winnable = Seed {$seed}, proven winnable
pause-seed = Seed {$seed}
pause-paused = Paused

## src/game/screens/perks.rs

perks-level = Level {$choices}
perks-choose-one-now = Choose one, now or later. It takes no turn.
perks-none-waits = No perk is waiting to be chosen.

## src/game/screens/playing.rs

playing-there-was-nothing = There was nothing to choose, so that key did nothing.

## src/game/screens/pointing.rs

pointing-its-worst-attack = Its worst attack would cost you {$worst}.

## src/game/screens/settings.rs

settings-picture = Picture
settings-sound = Sound
settings-play = Play
settings-keys = Keys
order-topic = topic
switch-on = on
switch-off = off
settings-window-limits = {$size}% (the window limits it)
# The language's own name for itself.
language-name = English
language-of-the-system = as the system ({$name})
settings-language = Language
settings-zoom = Zoom
settings-text-size = Text size
settings-font = Font
settings-smooth = smooth
settings-pixel = pixel
settings-fullscreen = Fullscreen
settings-tiles = Tiles
tiles-pictures = pictures
tiles-glyphs = glyphs
tiles-high-contrast = high contrast
settings-animation-speed = Animation speed
settings-screen-shake = Screen shake
settings-flashes = Flashes
settings-volume = Volume
settings-music = Music
settings-ambience = Ambience
settings-two-arrows-make = Two arrows make a diagonal
settings-hints = Hints
settings-reset-all-keys-2 = Reset all keys
settings-key = Key: {$meaning}
settings-pad = pad {$binding}
settings-conflict = {$name} (CONFLICT: also {$meaning})
settings-no-key = no key
settings-leave = Leave it
settings-use-for = Use it for: {$meaning}
settings-one-taken = That one is taken
settings-for = {$binding} is for: {$meaning}.
settings-changes-not-being = Changes are not being kept: {$fault}.
language-note = Every language but English was translated by a model. To correct one, or to add your own, see docs/languages.md.
settings-press-key-or = Press a key or button for: {$meaning}
settings-less = less
settings-more = more

## src/game/screens/story.rs

story-watch = watch
story-gif-last-fight = GIF of the last fight
story-saving = Saving…
story-no-worker = It is not saved. The browser stopped the work.
story-saved-as = Saved as {$file}
story-not-saved = It is not saved. {$cause}.
story-health-floor-by = Health, floor by floor. + is a new level, and ! a close call.

## src/game/screens/tactics.rs

tactics-par = par {$par}
tactics-yours = yours {$best}
tactics-told-in-par = {$name}, solved in par.
tactics-told-solved = {$name}, solved.
tactics-told-unsolved = {$name}, unsolved.
tactics-each-puzzle-has = Each puzzle has one idea. You can undo any turn, and ask for a hint. Par is the fewest turns that the solver found, and earns a star.
tactics-tactics-solved = Tactics: {$solved} of {$all} solved

## src/game/screens/toolbar.rs

toolbar-menu = Menu
toolbar-open-your-pack = Open your pack
toolbar-fight-nearest-enemy = Fight the nearest enemy
toolbar-explore = Explore
toolbar-wait-turn = Wait a turn
toolbar-look-at-something = Look at something
toolbar-write-word-on = Write a word on a creature
toolbar-go-stairs = Go to the stairs
toolbar-shoot-again = Shoot again

## src/game/screens/viewer.rs

viewer-health = {$name}, health {$hp} / {$most}
viewer-carried = Carried: {$carried}
viewer-pause = pause
# One turn.
viewer-back = back
# One turn forward.
viewer-on = on
viewer-speed = speed {$speed}
viewer-told-paused = Paused. {$key} plays.
viewer-look = look
viewer-enemies = enemies
viewer-page = page
viewer-turn-floor = Turn {$turn}, floor {$floor}: {$place}

## src/game/ui/lists.rs

list-leaf = {$leaf} of {$leaves}
lists-search = search
lists-next-tab = next tab

## src/game/view/chart.rs

chart-wall = wall
chart-door-shelf = door, shelf
chart-gate-lock = gate, lock
chart-water-ice = water, ice
chart-deep-water = deep water
chart-lava = lava
chart-chasm = chasm
chart-tall-grass = tall grass
chart-portal = portal
