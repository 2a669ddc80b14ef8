### The browser page around the game. web/site repeats the English of what must show with no game running.

## The bar above the game

page-edit-room = Edit a room
page-files = Files
page-full-screen = Full screen
# For screen readers: the heading of all the text that the game is showing.
page-on-screen = On screen
# A button, of the room pane and of Files.
page-close = Close

## The touch pad. Its buttons are small, so keep the words from “wait” on to about six letters.

page-pad-north-west = North-west
page-pad-north = North
page-pad-north-east = North-east
page-pad-west = West
page-pad-east = East
page-pad-south-west = South-west
page-pad-south = South
page-pad-south-east = South-east
page-pad-zoom-out = Zoom out
page-pad-zoom-in = Zoom in
# Let a turn pass.
page-pad-wait = wait
page-pad-look = look
# Walk to the stairs.
page-pad-stairs = stairs
# Cancel, or leave a menu.
page-pad-back = back
page-pad-confirm = OK

## The fixed labels of the room pane and of Files

# For screen readers: the list from which a room is chosen.
page-room = Room
# A button: draw the room with tiles, in place of typing it.
page-paint = Paint
page-copy-link = Copy link
page-restart-room = Restart room
page-room-link = Link to this room
page-room-text = The room's text
page-files-title = Files in this browser
page-export-all = Export everything
page-open-files = Open files…
page-export-opens-anywhere = Whatever you export opens in the game on any other machine.
page-licences = Licences

## The room pane

page-room-deleted-name = {$name} (deleted)
page-new-room = New room…
# “Restart room” is the button page-restart-room.
page-room-deleted = This room is deleted. Typing or Restart room brings it back, until you close the pane.
page-room-too-long = error: this text is over the limit of {$limit} MiB, and is not kept
page-link-copied = The link is copied. The whole room is in it.
page-link-not-copied = This browser does not let the page copy. The link is selected above, for you to copy.

## A bad link. Each cause is the $cause of the first message.

page-link-refused = This link cannot be opened: {$cause}.
# “Edit a room” is the button page-edit-room.
page-link-without-room = it names a room without holding it. Your own rooms are under Edit a room
page-link-bad-seed = its seed is no whole number from 0 to 18446744073709551615
page-link-too-large = its room is over the limit of {$limit} MiB
page-link-damaged = its room is cut short or damaged, so ask for the link again

## A file that is dropped or chosen. Each cause is the $cause of the first message.

page-drop-refused = {$name} cannot be opened: {$cause}.
page-drop-foreign = it is no save, replay, room or zip
page-drop-too-large = it is over the limit of {$limit} MiB
page-drop-unreadable = the browser cannot read it. If it is a folder, make a zip of it

## Notices above the game. “Files” and “Export everything” are the buttons page-files and page-export-all.

# Closes a notice.
page-ok = OK
page-sound-waits = This browser plays sound only after a key, a click or a tap.
page-update-ready = A new version is ready for the next time you start Inkdelve.
page-font-missing = The font for Chinese, Japanese and Korean could not be fetched. It will be once you are online.
# This and the next are the $cause of the two after them.
page-storage-full = this browser's storage is full
page-storage-failed = this browser's storage has failed
page-not-saved = Not saved: {$cause}. The old save is kept, and the game keeps trying. Under Files you can export this run, or make room.
# $name is the file name of a room or a pack.
page-not-stored = {$name} is not stored: {$cause}. You can play it until this tab closes. Under Files you can export it, or make room.
page-keeps-nothing = This browser keeps nothing for this page, as in some private modes. You can play, but use Export everything, under Files, before you leave.
page-may-delete = This browser may delete your saves when it is short of space, and Safari may after seven days away. Export everything, under Files, makes a copy.
page-saves-stay-here = Saves stay in this browser. A private window forgets them as it closes, so export them under Files.

## The list under Files

page-files-not-kept = This browser keeps nothing for this page once the tab closes.
page-files-kept = This browser has agreed to keep these files until you clear its data.
page-files-at-risk = This browser may delete these files when it is short of space, and Safari may after seven days away.
page-files-none = Nothing is stored yet.
page-rename = Rename
page-export = Export
page-delete = Delete
# $count is 2 or more.
page-delete-all = { $count ->
        [one] Delete {$name}, with its {$count} file, for good?
       *[other] Delete {$name}, with all {$count} of its files, for good?
    }
page-delete-one = Delete {$name} for good?
# Unfolds the files that go with a run or a room, such as replays and older copies.
page-more-files = { $count ->
        [one] {$count} more file
       *[other] {$count} more files
    }
# The same, where the run or room itself is gone.
page-kept-files = { $count ->
        [one] {$count} kept file
       *[other] {$count} kept files
    }
page-name-room = Name this room:
# $longest is 60.
page-name-invalid = A name has 1 to {$longest} characters, no dot at its start, and none of / \ : * ? " < > |
page-name-taken = There is already a room named {$name}.

## Headings and titles in the list under Files

page-section-runs = Runs in progress
page-section-rooms = Rooms
page-section-packs = Packs
page-section-finished = Finished runs
page-section-other = Settings and other files
page-file-campaign = Campaign
page-file-puzzle = Puzzle
page-file-settings = Settings
page-file-solved = Solved puzzles
page-file-earned = What you have earned
# A finished run.
page-file-finished = Seed {$seed}, turn {$turn}
# An older run or file, kept when a newer took its place. $number tells them apart.
page-file-replaced-run = Replaced run {$number}
page-file-replaced-copy = Replaced copy {$number}
page-file-replaced-run-replay = Replay of replaced run {$number}
page-file-replaced-copy-replay = Replay of replaced copy {$number}
# Another way in which a lost fight could have gone.
page-file-other-way = Replay of another way
# A noun: the recording of a run.
page-file-replay = Replay
page-file-retry = Place to retry from
# A backup: the previous save.
page-file-backup = The save before
page-file-damaged = Damaged copy
