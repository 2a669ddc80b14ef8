### Questions, notices, keys and faults.

## src/game/core/aiming/previews.rs

warning-do-anyway = Do it anyway
warning-certain-death = That is certain death
warning-you-would-be = You would be killed by {$killer}.
warning-throw-away-for = Throw it away for good?
warning-land-where-you = {$Item-the} land{$item-s} where you can never get it back.
warning-throw-what-you = Throw what you have equipped?
warning-you-would-take = You would take off {$item-the}, and throw it.
warning-heals-up-you = It heals up to {$healing}, and you lack only {$lacking}.
warning-most-would-be = Most of it would be wasted
warning-takes-its-place = “{$word}” takes its place, and “{$lost}” is lost.
warning-replace = Replace “{$name}”?
warning-replace-2 = Replace it
warning-give = Give {$price}?
warning-buys = It buys {$name-the}.
warning-buy = Buy it
warning-you-do-not = You do not get it back.
warning-hand-over = Hand it over
warning-erase = Erase “{$name}”?
warning-erase-2 = Erase it

## Shared by several screens

ui-use-anyway = Use it anyway
ui-lost-for-good = It is lost for good.
ui-think-again = Think again
ui-line = Line {$line}
ui-challenge-friend = Challenge a friend
ui-who-goes-down = Who goes down?
ui-game-cannot-be = The game cannot be saved
ui-save-cannot-be = The save cannot be opened
ui-continue = Continue
ui-new-game = New game

## src/game/core/authoring/reload.rs

reload-edits-will-not = edits will not show live: {$cause}
reload-reloaded = Reloaded.

## src/game/core/controls/binding.rs

# The space bar.
key-space = Space
key-mouse-left = MouseLeft
key-mouse-right = MouseRight
key-mouse = Mouse{$button}
key-wheel-up = Wheel↑
key-wheel-down = Wheel↓

## src/game/core/menus/menu.rs

menu-has-inkdelve-check = It has {$errors}. `inkdelve check` lists everything.
menu-pack-cannot-be = This pack cannot be played

## src/game/core/play/cut_and_write.rs

cut-no-monster-with = No monster with a word is within {$steps}.
cut-you-carry-no = You carry no word to write on a creature.
cut-write-which-word = Write which word?
cut-takes-1-ink = It takes 1 ink, and you keep the word.

## src/game/core/play/puzzles.rs

puzzles-puzzle-cannot-be = This puzzle cannot be started
puzzles-floor-has-no = This floor has no hint.
puzzles-hint = A hint
puzzles-you-have-beaten = ★ {$taken}: you have beaten the solver, which took {$par}.
puzzles-which-par = ★ {$taken}, which is par.
puzzles-par = ✓ {$taken}. Par is {$par}.
puzzle-solved = ✓ {$taken}.
puzzles-not-recorded = It is not recorded: {$error}.
puzzles-on-next-puzzle = On to the next puzzle
puzzles-try-again = Try it again
puzzles-back-list = Back to the list
puzzles-solved = Solved: {$name}

## src/game/core/play/shortcuts.rs

shortcuts-quick-slot-empty = That quick slot is empty. What you pick up fills it.
shortcuts-empty = Empty
shortcuts-which-quick-slot = Which quick slot?
shortcuts-you-have-nothing = You have nothing to shoot once more.
shortcuts-no-enemy-safe = No enemy is a safe and useful target for {$name-the}.

## src/game/core/play/solution_recorder.rs

solution-encounter-or-vault = An encounter or a vault keeps no solution.
solution-solution-recorded = The solution is recorded
solution-in-inkdelve-check = It is in {$file}, and `inkdelve check` replays it.
solution-nothing-recorded = Nothing is recorded

## src/game/core/play/stairs.rs

stairs-not-yet = Not yet
stairs-go-down-anyway = Go down anyway
stairs-what-words-do = what the words do
stairs-which-way-down = Which way down?
stairs-there-no-coming = There is no coming back.
stairs-either-way = either way
stairs-words-below = The words below

## src/game/core/play/turns.rs

turns-choice = A choice
turns-you-gain-level = You gain a level. Choose its perk when you like.
turns-no-way-on = No way on is left
turns-give-up-on = Give up on this floor?
turns-escape-begin-again = Escape, and begin it again
turns-beside-what-gives = Beside what it gives now: {$gain}
turns-line-gains-its = A line gains {$honing_percent}% of its first strength. Each choice shows what it would become.
turns-hone-what = Hone what?

## src/game/core/runs/aftermath.rs

aftermath-you-try-again = You try again from here. This run is practice.
aftermath-run-has-no = This run has no replay
aftermath-win-your-seed = A win of your seed, which the game found by playing it many times.

## src/game/core/runs/challenges.rs

challenge-copy-link = Copy a link
challenge-copy-as-text = Copy it as text
challenge-save-small-file = Save a small file
challenge-holds-seed-your = It holds this seed, your moves and the name that you type here. Their game checks your score.
challenge-no-challenge-can = No challenge can be made
challenge-downloaded = It is downloaded as {$file}. Whoever gets it drops it on their Inkdelve window.
challenge-written = It is in {$file}. Whoever gets it drops it on their Inkdelve window.
challenge-challenge-ready-send = The challenge is ready to send
challenge-challenge-cannot-be = The challenge cannot be written
challenge-on-clipboard = It is on the clipboard.
challenge-clipboard-cannot-be = The clipboard cannot be used
challenge-clipboard-holds-no = The clipboard holds no challenge
challenge-copy-link-you = Copy the link that you were sent, and choose this again. If you were sent a file, drop it on the window.
challenge-challenge-refused = The challenge is refused
challenge-campaign-has-errors = the campaign has errors
challenge-game = {$class}, edition {$edition}, seed {$seed}.
challenge-your-game-has = {$result}. Your game has played their moves, and that is true.
challenge-race = Race it
challenge-play-its-seed = Play its seed
challenge-not-now = Not now
challenge-challenge = A challenge

## src/game/core/runs/daily.rs

daily-campaign-has-errors = The campaign has errors.
daily-daily-run-cannot = The daily run cannot be started
daily-result-title = Inkdelve daily, {$day}
daily-result-first = {$class}, edition {$edition}, first try
daily-result-later = {$class}, edition {$edition}, a later try
daily-result-won = Won after {$turns} turns
daily-result-fell = Fell on floor {$depth} after {$turns} turns
daily-result-score = Score {$score}
daily-result-par = Score {$score}, par {$par}

## src/game/core/runs/editions.rs

editions-draft = Draft
editions-you-can-turn = You can turn back up to {$turns_kept} turns
editions-win-opens-next = A win opens the next
editions-has-all-earlier = {$own} It has all earlier hardships too.
editions-your-own = your own
editions-for-more-score = {$hardships}, for {$name}% more score
editions-edition = Edition {$name}
editions-mix-your-own = Mix your own
editions-any-hardships-for = Any hardships, for a score to match
editions-first-floor-short = First floor: short
editions-choose-have-lessons = Choose this to have the lessons again
editions-first-floor-with = First floor: with lessons
editions-choose-for-short = Choose this for a short one, with a choice of build
editions-which-edition = Which edition?
edition-switch = Edition {$number}: {$state}
editions-done = Done
editions-each-hardship-adds = Each hardship adds a tenth to your score. Yours add {$mixed}%.
editions-mix-your-own-edition = Mix your own edition

## src/game/core/runs/new_game.rs

new-game-pack-cannot-be = This pack cannot be started
new-game-you-have-run = You have a run in progress: {$progress}.
new-game-replace-with-new = Replace it with a new game
new-game-move-aside-start = Move it aside and start a new game
new-game-save-in-way = A save is in the way
new-game-continue = Continue it
new-game-keep = Keep it
new-game-replace-your-save = Replace your save?
new-game-continue-from-backup = Continue from the backup
new-game-backup-cannot-be = The backup cannot be opened
new-game-pack-has-run = This pack has a run in progress.

## src/game/core/runs/one_act.rs

one-act-floors = Floors {$first} to {$last}
one-act-short-run-with = A short run, with a character to match and a page that you draft. It earns no badge, and opens no edition.
one-act-which-act = Which act?
one-act-then-you-offered = Then you are offered “{$word}”.
one-act-lines-fire-from = Lines fire from the top down.
one-act-so-far = So far: {$lines}.
one-act-choose-line = Choose line {$line} of {$lines}

## src/game/core/runs/open_replay.rs

replay-there-no-replay = There is no replay to watch
replay-replay-not-whole = The replay is not whole

## src/game/core/runs/opening.rs

opening-challenge-cannot-be = The challenge cannot be read
opening-open = Open {$path}?
opening-run-saved-first = This run is saved first.
opening-open-2 = Open it
opening-save-cannot-be = That save cannot be opened
opening-pack-cannot-be = The pack cannot be kept
opening-has-run-in = {$pack} has a run in progress
opening-continue-one = Continue that one
opening-replace-with-one = Replace it with this one
opening-there-nothing-take = There is nothing to take in
opening-nothing-yours-lost = Nothing of yours is lost. Packs go beside yours. A run or settings that they replace are kept as .replaced files.
opening-take-in = Take in {$files}?
opening-take-them-in = Take them in
opening-they-taken-in = They are taken in
opening-runs-under-continue = Runs are under Continue and Custom levels.
opening-not-all-could = Not all could be taken in
opening-in-open-in = It is in {$file}. Open that in Inkdelve on any desktop or in any browser.
opening-your-data-exported = Your data is exported
opening-your-data-cannot = Your data cannot be exported

## src/game/core/runs/proofs.rs

proven = proven winnable
proven-for-seeds = proven for { $count ->
        [one] seed
       *[other] seeds
    } {$seeds}
proven-as = proven as {$classes}
proven-for-seeds-as = proven for { $count ->
        [one] seed
       *[other] seeds
    } {$seeds} as {$classes}

## src/game/core/runs/race.rs

race-turn = Turn {$now}. {$result}
race-turn-was-on = Turn {$now}. {$name} was on floor {$depth}, with {$hp} health
race-tie = A tie
race-you-take-race = You take the race by {$by}
race-you-lose-race = You lose the race by {$by}
race-you-won = You won on turn {$turn}, with {$score}
race-you-died = You died on floor {$depth} on turn {$turn}, with {$score}
race-run-does-not = This run does not count for the race

## src/game/core/runs/session.rs

session-old-save-cannot = The old save cannot be put away
session-damaged-save-now = The damaged save is now {$aside}.
session-reveals-edits-restarts = It reveals, edits, restarts or skips a room, and marks this run as edited for good.
session-key-for-level = That key is for level authors
session-pack-has-no = This pack has no retries.
session-quit-lose-what = Quit, and lose what is not written
session-your-edits-not = Your edits are not written
session-stay = Stay
session-try-save-again = Try to save again
session-leave-lose-turns = Leave, and lose the turns since the last save
session-your-run-not = Your run is not saved

## src/game/core/saves/earlier_turns.rs

earlier-turns-you-turn-back = You turn back a page.

## src/game/core/saves/saving.rs

saving-trial-not-saved = A trial is not saved.
saving-game-saved = Game saved.

## src/game/core/saves/undo.rs

undo-you-can-turn = You can turn back no further.
undo-only-draft-or = Only a Draft or a puzzle lets you turn back.

## src/game/core/settings.rs

settings-file-kept-as = {$error}. The file is kept as it is, and the defaults apply until you mend or delete it.
settings-your-settings-cannot = Your settings cannot be read
settings-reset-all-keys = Reset all keys?
settings-your-own-bindings = Your own bindings are lost.
settings-reset-them = Reset them

## src/replay/clip.rs

place-and-turn = {$place}, turn {$turn}

## src/replay/file.rs

replay-cut-short = it is cut short
replay-damaged = it is damaged
replay-comes-from-newer = it comes from a newer version of Inkdelve (format {$replay}; this one reads up to {$version})
replay-no-replay-or = it is no replay, or its beginning is lost
replay-cannot-be-watched = {$path} cannot be watched: {$cause}
replay-before-its-first = {$defect}, before its first turn
replay-replay-plays-only = This replay plays only to turn {$turn}, because {$defect}.
replay-frame-turn-damaged = the frame of turn {$turn} is damaged
replay-there-no-such = there is no such frame
replay-there-no-turn = there is no turn {$turn} in this replay, which has {$first} to {$last}

## src/replay/scene.rs

damage-by-blows = blows
damage-by-the-ground = fire, poison and the ground
scene-unexplored = Unexplored.

## src/replay/story.rs

story-all-else = all else
damage-by-line = line {$line}
story-none = None
story-since-turn = {" "}since turn {$first}
story-up-turn = {" "}up to turn {$last}
story-but-for-turns = , but for turns {$first} to {$last}
story-level = level {$level}
story-facts-ranked = {$who}. Score {$score}, which ranks {$place} of {$count}. {$turns} turns, seed {$seed}.
story-facts = {$who}. Score {$score}. {$turns} turns, seed {$seed}.
story-line = Line {$number}
story-damage-dealt = Damage dealt
story-damage-taken = Damage taken
story-route = Route
# The cause is one of the record-… messages.
story-title = {$cause} on floor {$depth}

## src/save/bundle.rs

save-cannot-be-read = {$name} cannot be read: {$cause}
save-over-limit-files = it is over the limit of {$zip_entries} files or {$most_bytes} MiB
save-left-out = {$name} is left out: {$cause}.
save-too-large = it is too large

## src/save/error.rs

save-cannot-be-read-2 = it cannot be read: {$cause}
save-cannot-be-written = it cannot be written: {$cause}
save-damaged = it is damaged: {$cause}
save-left-as-update = {$cause}. It is left as it is: update the game to open it
save-another-copy-inkdelve = another copy of Inkdelve is using it; close that copy first
save-comes-from-newer = it comes from a newer version of Inkdelve: {$sign}
save-line-column = {$cause} (line {$line}, column {$col})

## src/save/format.rs

# What sets a run apart from a fair one.
mark-practice = practice
# What sets a run apart from a fair one.
mark-edited = edited
# What sets a run apart from a fair one.
mark-draft = draft
save-progress = {$place}, turn {$turn}, {$health} health
save-release-wrote = release {$release} wrote it
save-its-copy-levels = its copy of the levels uses something new{$first}
save-its-copy-levels-has = its copy of the levels has an error{$first}
save-file-empty = the file is empty
save-its-brackets-nested = its brackets are nested too deep
save-file-cut-short = the file is cut short
save-larger-than-limit = it is larger than the limit of {$most_bytes} GiB
save-holds-zero-bytes = it holds zero bytes where UTF-8 text should be
save-not-utf-8 = it is not UTF-8 text

## src/save/history.rs

killer-unknown = something unknown
record-won = Won
record-won-and-killed = Won, and then killed by {$killer}
record-lost = Lost
# The killer cannot be inflected here.
record-killed = Killed by {$killer}
record-edition = edition {$edition}
record-first-daily = daily run, first try
record-daily = daily run

## src/game/core/controls/bindings.rs

control-north = north
control-northeast = north-east
control-east = east
control-southeast = south-east
control-south = south
control-southwest = south-west
control-west = west
control-northwest = north-west
control-wait = wait a turn
control-pickup = pick up
control-use = open your pack
control-drop = drop an item
control-throw = throw an item
control-cut = cut a word
control-write = write a word
control-page = open your page
control-chooseperk = choose a perk
control-retry = retry a puzzle
control-turnback = turn back, or undo
control-descend = take the stairs
control-explore = explore
control-tostairs = travel to the stairs
control-toexit = travel to an exit
control-look = look, or travel there
control-map = see the map
control-log = read the log
control-zoomin = zoom in
control-zoomout = zoom out
control-save = save now
control-help = help
control-quick1 = quick slot 1
control-quick2 = quick slot 2
control-quick3 = quick slot 3
control-quick4 = quick slot 4
control-quick5 = quick slot 5
control-quick6 = quick slot 6
control-shootagain = shoot once more
control-fight = fight the nearest
control-character = see your character
control-hint = ask for a hint
control-confirm = confirm, or act here
control-back = go back, or pause
control-nexttarget = next enemy
control-reveal = reveal the room
control-editroom = edit this room
control-hidefaults = hide errors
control-restartroom = restart the room
control-recordsolution = record a solution
control-previousroom = previous room
control-nextroom = next room
control-click = click
control-scrollup = scroll up
control-scrolldown = scroll down
control-tellself = tell how you are
control-tellnear = tell what is near
control-tellsteps = tell each step
control-tellwords = tell cuts and lines
