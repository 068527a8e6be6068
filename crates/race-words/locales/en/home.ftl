## The user's folder of boards

library-cannot-add = The game could not be added to your folder
library-built-in = A built-in game cannot be changed. Make a copy of it first.
library-too-large = A game's file may take at most { $limit } MiB, and this one would take more.
library-not-saved = { $file } could not be saved
library-not-deleted = The game could not be deleted
library-name-length = Give the game a name, of at most { $limit } characters.
library-cannot-rename = This game's file has to be mended first.
library-copy-of = { $number ->
        [1] { $name } (copy)
       *[other] { $name } (copy { $number })
    }
library-practice-of = { $name }: practice
library-results-file = results
library-on-field = Field { $field }: { $mistake }
library-on-line = Line { $line } of the file: { $mistake }
library-not-text = This is not a board's file, or it is damaged.
library-is-a-save = This is a saved game, not a board.
library-may-be-questions = { $what } If it holds questions, choose “A game from questions”.
library-no-file-manager = The folder could not be opened. Copy its name into your file manager.
library-heading = Your own boards, in { $folder }:
web-cannot-share = Other devices cannot be let in
web-this-computer-only = That can be done only on the computer that runs board-race.
page-too-large = That file is too large. The limit is { $name } MiB.

## In a browser: finding one's way

page-home = Home
page-undo-that = Undo
page-dead-end = This did not open
page-no-such-screen = There is nothing at this address.
page-try-again = Try again

## In a browser: home

page-own-games = My games
page-built-in-games = Ready to play
page-from-questions = A game from questions
page-from-questions-hint = Drop in a spreadsheet, or type them
page-new-board = A new board
page-new-board-hint = Ladders, stories and your own pictures
page-add-file = A game from a file
page-add-file-hint = Drop in one that you were sent
page-no-own-games = The games that you make will be here.
page-find-game = Find a game
page-no-game-found = None of your games has that name.
page-show-all-games = Show all ({ $name })
page-game-play = Play
page-game-play-named = Play: { $name }
page-game-mend = Mend
page-game-mend-named = Mend: { $name }
page-game-edit = Edit
page-game-edit-named = Edit: { $name }
page-game-edit-copy = Edit a copy
page-game-print = Print
page-game-print-named = Print: { $name }
page-game-more-named = More: { $name }
page-game-copy = Make a copy
page-game-rename = Rename
page-game-download = Download, to pass on
page-game-name = The game's name
page-game-file = Its file is { $name }
page-game-broken = This game has a mistake.
page-game-added = Added to your games: { $name }
page-game-not-added = “{ $name }” was not added
page-game-copied = The copy is among your games.
page-game-deleted = Deleted: { $name }
page-deleted-games = Deleted games ({ $name })
page-game-restore = Bring back
page-one-file = One file can be read at a time, so only “{ $name }” was taken.
page-delete-save-named = Delete the saved game: { $name }
page-folder = Your games are kept in this folder:
page-open-folder = Open the folder
page-only-there = Games are made and changed on the computer that runs board-race.
page-usual-board-name = My game
page-start-from = What shall it start as?
page-team-count = How many teams?
page-drop-empty-teams = Play without the empty teams

## In a browser: other devices

page-devices = Other devices
page-devices-about = Phones and tablets on the same Wi-Fi as this computer can join the game. They need only a browser.
page-devices-trust = Do this only on a network that you trust, such as at home or at school. If the computer asks about its firewall, allow board-race.
page-devices-open = Let other devices join
page-devices-shut = Shut other devices out
page-devices-trouble = Nobody gets in?
page-devices-same-network = Check that they are on the same Wi-Fi as this computer, with mobile data and any VPN off.
page-devices-firewall = Allow board-race in this computer's firewall. On Windows, allow it on public networks too.
page-devices-hotspot = Some school and guest networks keep devices apart. Connect this computer and the devices to a phone's hotspot instead.
page-devices-look-again = I have changed the network
page-devices-others = This computer has other addresses too. Try one:
