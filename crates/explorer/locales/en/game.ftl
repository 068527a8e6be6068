## Words that label a figure or a column

hero = Hero
expedition = Expedition
health = Health
hunger = Fullness
treasures = Treasures
enemies = Enemies
position = Position
steps = Steps
score = Score
weather = Weather
reaction = Reaction
seed = Seed
date = Date
turn = Turn
saved-at = Saved
ending = Ending
events = Events
route = Route
par = Par
over-par = Over par
missed = Missed
trophies = Trophies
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
key-run = run
key-explore = explore
key-go = go to
key-pick = pick a cell
key-next-find = next find
key-whistle = whistle
key-status = status
key-toggle = on/off
key-fog = reveal
key-fog-lift = lift the fog
key-fog-back = fog back
key-par = par
key-par-route = par route
key-replay = replay
key-whole-map = whole map
key-step = step
key-name-space = Space
key-name-dot = full stop
key-name-question = question mark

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
field-challenges = Challenges
field-keys = Keys
world-fresh = a new one
world-seeded = the one of the seed below
world-daily = { $streak ->
    [0] the world of the day
   *[other] the world of the day (streak: { $streak })
}
pace-turns = turn by turn
pace-live = live: a turn every { $millis } ms
assist-none = normal
assist-times = { $by } times as long
about-hero = Personal bests are kept under this name.
about-title = The name of this expedition, for its report and the scores.
about-health = From 50 to 150. The less you take, the less a mistake is forgiven.
about-x = From -100 in the west to 100 in the east. Beyond lies the void.
about-y = From -100 in the south to 100 in the north. Beyond lies the void.
about-world = A new world is made for every expedition. The world of the day is the same for everyone, and starts at 0, 0 with 100 health.
about-pace = A live world does not wait: when you press nothing, turns pass anyway.
about-assist = Longer limits in fights, for children and anyone who needs them. The report and the scores say so.
about-seed = Leave it empty for a new world, or type the number of one that you or a friend have played.
about-keys = The keys for up, left, down and right, such as zqsd. They are remembered. Arrows and the number pad always work.
problem-blank = Type a name
problem-long = At most { $most } characters
problem-number = Whole number, { $min } to { $max }
problem-seed = A whole number, or nothing
problem-keys = Four different keys
problem-reserved = No digits, spaces, + or -
saves = Continue a saved expedition?
saves-count = Saved: { $count }.
saves-new = + Start a new one (the saved ones are kept)
saves-state = treasures { $treasures } of { $goal }, health { $health }, turn { $turn }, saved { $time }
delete-question = Delete “{ $title }” for good?

## Challenges

challenge-hunters = hunters
challenge-fog = fog
challenge-famine = famine
challenge-peace = peace
challenge-all = all four
about-hunters = Enemies close in and attack, but rest every third turn. In a fight, the signal names the direction to press.
about-fog = You see just one cell, and the map forgets what you have not seen for { $turns } turns.
about-famine = Half of the food is gone, so plan your route from meal to meal.
about-peace = You cannot fight. Whistle to lure a guard out, or wait until it wanders off.
hunted = { $turns ->
    [0] Hunted! Next move safe
   *[other] Hunted! They rest in { $turns }
}
hunters-rest = { $turns ->
    [0] The next move is safe
    [one] Enemies rest in 1 turn
   *[other] Enemies rest in { $turns } turns
}
hunt-began = An enemy is on your trail!
hunt-ended = You are no longer hunted.
help-challenge-title = Challenge: { $name }
help-hunters = An enemy hunts while it can reach you in { $range } steps. End a move beside one and it strikes first, for 20 health, unless hunters rest in that turn. So outrun it, or let it come and attack it yourself. Eat the food at a guard's door only when hunters rest.
help-peace = A whistle ({ $key }) takes a turn, and brings every enemy within { $range } steps to your side. Eat the food at the door, step out and aside, whistle, and walk round the guard.
help-hunters-in-peace = A hunter that catches you takes 15 health instead, and runs off.
suggestion = Ready for more? Press { $key } for the next challenge: { $name }.
trophies-won = Trophies: { $names }.

## Play

opening = You set out with a full belly. Look for treasure (T), eat (J) as you go, and keep off the obstacles (X). Both food and treasure are richest where the obstacles crowd together.
paused = Paused: move or press { $key }
unpaused = The clock runs again.
clock-not-started = The clock starts with your first key
movement-keys = Move with { $up } { $left } { $down } { $right } or the arrows.
help-key = { $key } for help.
run-where = Run which way?
go-where = Go where?
no-way = You know of no way to go.
lead-denser = denser land
no-fighting = No fighting: lure it away with { $key }, or wait.
no-food-known = You know of no food.
no-treasure-known = You know of no treasure.
no-path-to-food = You know of food, but no way to it.
no-path-to-treasure = You know of treasure, but no way to it.
stop-obstacle = An obstacle is in the way.
stop-enemy = An enemy is in the way.
stop-threatened = One step more, and an enemy would strike first.
stop-void = The world ends here.
stop-sighted = In sight: { $what }.
warning-health = Badly wounded!
warning-fight = A fight could kill you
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
explored-world = The explored world
map-start = start
map-find = treasure
map-fight = fight
map-par = par: { $par }
map-par-starves = par: { $par }, with too little food
mark-daily = daily
mark-assist = assist ×{ $by }
mark-live = live
mark-retried = retried
mark-mapped = map seen

## Events

hit-obstacle = You walk into an obstacle: health −{ $damage }.
ate = You eat: fullness +{ $gain }.
found-treasure = { $count ->
    [1] Treasure! The first of five.
    [4] Treasure! That makes 4: one more to go.
    [5] Treasure! That makes all five.
   *[other] Treasure! That makes { $count } of 5.
}
starved = You are starving: health −{ $damage }.
met-enemy = An enemy bars your way. Fight!
defeated-enemy = The enemy is defeated.
drove-off = Wounded, you still drive the enemy off.
met-void = The ground ends under your feet!
ambushed = An enemy strikes first: health −{ $damage }.
hit-and-run = A hunter strikes and runs off: health −{ $damage }.
wrong-key = Wrong key!
whistled = { $lured ->
    [0] You whistle, but nothing comes.
    [1] You whistle, and an enemy comes.
   *[other] You whistle, and { $lured } enemies come.
}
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
clear-ended = The clear sky is over: your sight is back to normal.
toughened = { $gain ->
    [0] The road toughens you, but your health is at its peak.
   *[other] The road toughens you: health +{ $gain }.
}

## Reaction tests

signal = NOW!
signal-up = UP
signal-right = RIGHT
signal-down = DOWN
signal-left = LEFT
reaction-fight = Fight: round { $round } of 3
reaction-void = The edge of the world
reaction-ready = Get ready: let go of the keys.
reaction-false-start = False start! Let go of the keys and get ready.
reaction-wait = Wait for it…
reaction-how = Press any key at the signal, not before.
reaction-how-cued = At the signal, press the direction that it names.
reaction-stakes = You have { $limit } ms. Missing it costs { $damage } health.
reaction-stakes-fatal = You have { $limit } ms. Missing it will kill you.
reaction-wanted = It was { $direction } ({ $key }).
reaction-slow = Too slow!
reaction-late = Too slow! { $millis } ms
reaction-hands-off = Play goes on in a moment. Let go of the keys.

## Help

help-title = How to play
legend-hero = You. Dim cells are those you remember; enemies may be there by now.
legend-treasure = Treasure. Five of them win.
legend-journey-treasure = Treasure. Each offers a relic, and five of them end a land.
legend-food = Food. Adds 25 to 55 to your fullness, up to 100.
legend-obstacle = Obstacle. Solid, and walking into it costs 10 health.
legend-enemy = Enemy. Never attacks, but gets in the way. Walk into it to fight.
legend-hunter = Enemy. Hunts you when it is near, and is then highlighted.
legend-threatened = Underlined: a hunter strikes if your next move ends there.
legend-peaceful-enemy = Enemy. Never attacks, but gets in the way.
legend-void = The void beyond the edge. React in time, or lose 80 health.
help-moving-title = Moving
help-moving = Shift with an arrow, or { $run } and a direction, runs. { $food } walks to the nearest food that you remember, and { $treasure } to treasure. { $explore } explores until something turns up, and { $go } goes to a cell that you pick. They never bump or start a fight, and stop at any key or anything new.
help-turns-title = Every turn
help-turns = Fullness falls by 2 to 5, and at 0 you lose 5 health. Enemies wander. Now and then fog narrows your sight, a clear sky widens it, or the road toughens you and health grows.
help-fights-title = Fights
help-fights = Answer each signal in time; a key too early restarts the round, and without an assist the signal then names a direction to press. The three rounds allow { $first }, { $second } and { $third } ms. Missing one ends the fight and costs { $costs } health. If you survive, you drive the enemy off.
help-tips-title = Tips
help-tips =
    • Food and treasure gather among obstacles. The arrow under the map points to where they crowd.
    • A guard cannot move until the food at its door is eaten. If you then keep away from it, it wanders out in time, while you grow hungry.
    • Food eaten on a full belly is wasted. The map remembers what you left.
    • Walking straight uncovers the most land.
help-score = 100 for a treasure, 50 for an enemy defeated, 0.2 for a step. Par is the fewest steps in which this world can be won, hunger aside: the report shows how near you came.

## The report and the scores

report = Report
headline-won = Victory! All five treasures are yours.
headline-obstacle = You died: one obstacle too many.
headline-fight = You died in a fight.
headline-caught = You died: a hunter caught you.
headline-hunger = You died of hunger.
headline-void = You died: the void has swallowed you.
ending-won = victory
ending-obstacle = died: obstacle
ending-fight = died: fight
ending-hunger = died: hunger
ending-void = died: void
ranking = Place { $place } of { $among } in the scores.
ranking-best = A personal best! Place { $place } of { $among } in the scores.
reactions = best { $best } ms, mean { $mean } ms
par-steps = { $par ->
    [one] 1 step
   *[other] { $par } steps
}
par-and-over = { $over ->
    [0] { $par } steps: a perfect route!
   *[other] { $par } steps; you took { $over } more
}
missed-treasures = { $count ->
    [0] no treasure near the route
    [1] 1 treasure near the route
   *[other] { $count } treasures near the route
}
replay-step = Step { $step } of { $steps }
share-line = explorer { $date }: treasures { $treasures }/{ $goal }, steps { $steps }, streak { $streak }
streak-of = Streak of { $hero }: { $days ->
    [one] 1 day
   *[other] { $days } days
}. The latest result, to send to a friend:
at-start = start
at-end = end
report-file = Report written to { $path }
no-scores = No expedition has ended yet. Run `explorer` to set out.
no-wins = No expedition has been won yet.
no-dailies = No world of the day has been finished yet. Run `explorer --daily` to set out.
saved = Expedition saved. Continue with `explorer resume`.

## In lines, for a screen reader

cell-empty = open ground
cell-obstacle = obstacle
cell-enemy = enemy
cell-hunter = hunter
cell-food = food
cell-treasure = treasure
cell-void = void
cell-unknown = unknown land
leg-north = { $steps } north
leg-east = { $steps } east
leg-south = { $steps } south
leg-west = { $steps } west
plain-up-down = Up and Down
plain-left-right = Left and Right
plain-arrows = Arrows
plain-challenge-on = { $name }, on
plain-challenge-off = { $name }, off
plain-status = Health { $health }, fullness { $hunger }, treasures { $treasures } of { $goal }. Turn { $turn }, position { $position }. Weather: { $weather }.
plain-moved = You go { $offset }.
plain-waited = You wait.
plain-near = Near: { $things }.
plain-lead = { $what }: { $offset }.
plain-nothing-near = Nothing near.
plain-in-sight = { $count ->
    [0] Only open ground is in sight.
   *[other] In sight: { $things }.
}
plain-remembered = { $count ->
    [0] You know of no food or treasure.
   *[other] You know of: { $things }.
}
plain-figures = Treasures { $treasures }, enemies { $enemies }, steps { $steps }, health { $health }. Score { $score }.
plain-route = Your route: { $legs }.
plain-par-route = The par route: { $legs }.
par-starves = Par ignores hunger: that route has too little food.
plain-missed = At step { $step }, a treasure lay { $offset }.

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
keys-not-remembered = The settings hold only the movement keys. You can play, but the keys will not be remembered.
taken = That expedition is open in another window, or has ended there.

## The command line

options-before-command = the options of a new expedition cannot come before a command; see `explorer --help`
value-number = expected a whole number from { $min } to { $max }
value-position = expected two numbers from { $min } to { $max } and a comma, as in -5,10
value-challenge-empty = a name is missing; put commas only between names, as in hunters,fog
value-coordinate = for { $axis }, expected a whole number from { $min } to { $max }
value-name-blank = a name cannot be blank
value-name-long = a name has at most { $most } characters
value-name-control = a name cannot hold control characters
value-keys-four = expected four keys, for up, left, down and right, as in wasd or zqsd
value-keys-twice = { $key } is given twice
value-keys-reserved = { $key } cannot be a movement key: digits, +, - and spaces have other uses
