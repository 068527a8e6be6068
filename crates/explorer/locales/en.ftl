## Words that label a figure or a column

hero = Hero
expedition = Expedition
health = Health
hunger = Hunger
treasures = Treasures
enemies = Enemies
position = Position
steps = Steps
score = Score
weather = Weather
reaction = Reaction
seed = Seed
date = Date
ending = Ending
events = Events
route = Route
seed-number = seed { $seed }
turn-number = Turn { $turn }

## What a key does

key-move = move
key-wait = wait
key-pause = pause
key-map = map
key-help = help
key-save-quit = save and quit
key-quit = quit
key-quit-anyway = quit without saving
key-back = back
key-scroll = scroll
key-pan = look around
key-zoom = zoom
key-field = field
key-change = change
key-set-out = set out
key-choose = choose
key-continue = continue
key-delete = delete
key-new = new expedition
key-retry = same world again
key-events = events

## Setting out

motto = Find five treasures before wounds or hunger end you.
form = New expedition
default-hero = Alex
default-title = Into the Unknown
field-x = Start x
field-y = Start y
field-world = World
field-pace = Pace
field-assist = Time to react
world-fresh = a new one
world-daily = the world of the day
pace-turns = turn by turn
pace-live = live: a turn every { $millis } ms
assist-none = normal
assist-times = { $by } times as long
about-hero = Personal bests are kept under this name.
about-title = The name of this journey, for its report and the scores.
about-health = From 50 to 150. The less you take, the less a mistake is forgiven.
about-x = From -100 in the west to 100 in the east. Beyond lies the void.
about-y = From -100 in the south to 100 in the north. Beyond lies the void.
about-world = A new world is made for every expedition. The world of the day is the same for everyone, and starts at 0, 0 with 100 health.
about-pace = A live world does not wait: when you press nothing, turns pass anyway.
about-assist = Longer limits in fights, for children and anyone who needs them. The report and the scores say so.
problem-blank = Type a name
problem-long = At most { $most } characters
problem-number = Whole number, { $min } to { $max }
offer = Continue a saved expedition?
offer-new = + Start a new one (the saved ones are kept)
offer-state = turn { $turn }, treasures { $treasures } / 5, health { $health }, seed { $seed }
delete-question = Delete “{ $title }” for good?

## Play

opening = You set out with a full belly. Look for treasure (T), eat (J) as you go, and keep off the obstacles (X). Both food and treasure are richest where the obstacles crowd together.
paused = Paused: move or press p
warning-health = Badly wounded!
warning-hunger = Find food soon!
warning-starving = Starving! −5 a turn
weather-usual = calm
weather-fog = fog, { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
weather-clear = clear, { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
atlas = The explored world
chart-start = start
chart-find = treasure
chart-fight = fight
mark-daily = daily
mark-assist = assist ×{ $by }
mark-live = live
mark-retried = retried

## Events

hit-obstacle = You walk into an obstacle: health −{ $damage }.
ate = You eat: hunger +{ $gain }.
found-treasure = { $count ->
    [1] Treasure! The first of five.
    [4] Treasure! That makes 4: one more to go.
    [5] Treasure! The fifth and last.
   *[other] Treasure! That makes { $count } of 5.
}
starved = You are starving: health −{ $damage }.
met-enemy = An enemy bars your way. Fight!
defeated-enemy = The enemy is defeated.
met-void = The ground ends under your feet!
won-first = You parry the first blow.
won-second = You duck and strike back.
won-third = You land the final blow.
won-void = You catch your footing.
lost-first = The first blow hits you squarely: health −{ $damage }.
lost-second = The second blow gets through: health −{ $damage }.
lost-third = The last blow grazes you: health −{ $damage }.
lost-void = You plunge into the void: health −{ $damage }.
fog-began = Fog rolls in: you see just 1 cell for { $turns } turns.
clear-began = The sky clears: you see 3 cells for { $turns } turns.
fog-ended = The fog lifts.
clear-ended = Haze closes in again.
toughened = { $gain ->
    [0] The road toughens you, but your health is at its peak.
   *[other] The road toughens you: health +{ $gain }.
}

## Reaction tests

signal = NOW!
duel-fight = Fight: round { $round } of 3
duel-void = The edge of the world
duel-ready = Get ready: let go of the keys.
duel-false-start = False start! Let go of the keys and get ready.
duel-wait = Wait for it…
duel-how = Press any key at the signal, not before.
duel-stakes = You have { $limit } ms. Missing it costs { $damage } health.
duel-slow = Too slow!
duel-late = Too slow! { $millis } ms
duel-outlived = But you are still standing, and the enemy flees.
duel-hands-off = Play goes on in a moment. Let go of the keys.

## Help

help = How to play
legend-hero = You. Dim cells are those you remember; enemies may be there by now.
legend-treasure = Treasure. Five of them win.
legend-food = Food. Adds 25 to 55 to hunger, which is a reserve: 100 is full.
legend-obstacle = Obstacle. Solid, and walking into it costs 10 health.
legend-enemy = Enemy. Never attacks, but gets in the way. Walk into it to fight.
legend-void = The void beyond the edge. React in time, or lose 80 health.
help-turns-title = Every turn
help-turns = Hunger falls by 2 to 5, and at 0 you lose 5 health. Enemies wander. Now and then fog narrows your sight, a clear sky widens it, or the road toughens you and health grows.
help-fights-title = Fights
help-fights = Press any key when the signal comes; too early only restarts the round. The three rounds allow { $first }, { $second } and { $third } ms. Missing one ends the fight and costs 60, 40 or 20 health. If you survive, the enemy is defeated.
help-tips-title = Tips
help-tips =
    • Food and treasure gather among obstacles. Eat before crossing open land.
    • A guard cannot move until the food at its door is eaten. Then fight, or step aside and wait (.) while your hunger runs down.
    • Food eaten on a full belly is wasted. The map (m) remembers what you left.
    • Walking straight uncovers the most land, but tap: a held key bumps again.
help-score = 100 for a treasure, 50 for an enemy defeated, 0.2 for a step.

## The report and the scores

report = Report
headline-won = Victory! All five treasures are yours.
headline-obstacle = You died: one obstacle too many.
headline-fight = You died in a fight.
headline-hunger = You died of hunger.
headline-void = You died: the void has swallowed you.
ending-won = victory
ending-obstacle = died: obstacle
ending-fight = died: fight
ending-hunger = died: hunger
ending-void = died: void
standing = Place { $place } of { $among } in the scores.
standing-best = A personal best! Place { $place } of { $among } in the scores.
reactions = best { $best } ms, mean { $mean } ms
at-start = start
at-end = end
report-file = Report written to { $path }
no-scores = No expedition has ended yet. Run `explorer` to set out.
farewell-saved = Expedition saved. Continue with `explorer resume`.

## Trouble

trouble = Something is wrong
too-small = The window is too small. The game needs { $columns }×{ $rows }, and waits.
no-terminal = playing needs a terminal, but input or output is redirected
nothing-to-resume = there is no saved expedition to continue, or it is open in another window
not-saved = The expedition is not saved.
not-recorded = The score is not recorded.
not-reported = The report is not written.
unreadable = Cannot read { $path }: { $why }
unwritable = Cannot write { $path }: { $why }
damaged = { $path } is damaged ({ $why }). It was left as it is; mend it or move it away.
newer = { $path } is from a newer version of the game (format { $format }). It was left as it is; update the game to use it.
taken = That expedition is open in another window, or has ended there.
