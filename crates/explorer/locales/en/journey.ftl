## Relics

relic-compass = Compass
rule-compass = Points to the nearest treasure within { $power } cells. But its hum carries: wanderers and foxes hunt you, as wolves do.
relic-spyglass = Spyglass
rule-spyglass = Use it to map the land for { $power } cells all round. Every treasure makes it ready again.
relic-lantern = Lantern
rule-lantern = You see { $power } cells in any weather, even in the marsh, and shades freeze in its light.
relic-piglet = Piglet
rule-piglet = Sniffs out all food within { $power } cells and marks it on your map, so you can travel from meal to meal.
relic-raven = Raven
rule-raven = Whenever you defeat an enemy, it flies up and marks a new treasure within { $power } cells. Fights become a way to search.
relic-pick = Pick
rule-pick = Walk into an obstacle to break it, for { $power } fullness. Enter a vault through its wall, and never meet its guard.
relic-pole = Pole
rule-pole = Walk into an enemy with a cell behind it that you know to be free, and you leap over it for { $power } fullness. Nothing strikes in that turn.
relic-boots = Boots
rule-boots = Once you have gone { $power } steps in a straight line, each further one costs no fullness. A bend breaks the stride.
relic-cloak = Cloak
rule-cloak = In a turn that you begin with fullness above { $power }, nothing hunts you or strikes first. A rumbling belly gives you away.
relic-hourglass = Hourglass
rule-hourglass = Use it to stop time for { $power } turns: enemies freeze, and you grow no hungrier. Every treasure makes it ready again.
relic-bait = Bait
rule-bait = Use it, for { $price } fullness, and all enemies in sight run off after it, even a vault's guard. Every treasure makes it ready again.
relic-rope = Rope
rule-rope = When you miss a round, it pulls you unhurt out of the fight, or the void. The enemy stays. Every treasure makes it ready again.
relic-sling = Sling
rule-sling = Use it to fell the nearest enemy in sight within { $power } cells, with no fight. Every treasure makes it ready again.
relic-spear = Spear
rule-spear = A fight that you begin is won after two rounds, without the quickest one. So strike before they do.
relic-shield = Shield
rule-shield = An enemy that strikes first does you no harm, though the fight follows. Let them come.
relic-monocle = Monocle
rule-monocle = You see through every trick but the guardian's: one signal, any key. But each missed round costs { $power } more health.
relic-knife = Knife
rule-knife = Every enemy that you defeat is a meal: fullness +{ $power }. Hunt when you are hungry.
relic-fang = Fang
rule-fang = A fight won without a miss heals you by { $power }. Seek out the enemies that you are sure to beat.
relic-knapsack = Knapsack
rule-knapsack = Keeps up to { $power } of the food that you have no room for, and feeds you when you are half empty. Leave no food behind.
relic-kettle = Kettle
rule-kettle = Food that you have no room for becomes medicine: 1 health for every { $power } fullness. Eat on a full belly.
relic-feather = Feather
rule-feather = When you would die, it burns up instead, and you go on with { $power } health. Until then it only takes up room.

## What relics do

deed-spyglass = You raise the spyglass, and map the land around.
deed-raven = The raven flies up, and marks a treasure.
deed-pick = You break through: fullness −{ $amount }.
deed-pole = You leap over the enemy: fullness −{ $amount }.
deed-hourglass = You turn the hourglass: time stops for { $amount } turns.
deed-bait = The enemies run off after the bait: fullness −{ $amount }.
deed-rope = You miss, but the rope pulls you clear.
deed-sling = Your stone flies true.
deed-shield = An enemy strikes first, and hits your shield.
deed-knife = The knife makes a meal of it: fullness +{ $amount }.
deed-feather = The feather burns up, and you rise with { $amount } health!
deed-heals = { $relic }: health +{ $amount }.
state-ready = ready
state-spent = used
state-hidden = hidden
state-seen = seen
no-relic = (room for a relic)
tool-spent = { $relic }: used. The next treasure makes it ready.
tool-no-target = { $relic }: no enemy is in range.

## Enemies

foe-wanderer = wanderer
foe-fox = fox
foe-wolf = wolf
foe-snake = snake
foe-shade = shade
foe-guardian = guardian
rule-wanderer = A wanderer roams, and attacks nobody. Walk into it to fight: any key answers its signal.
rule-fox = A fox races you to food. In a fight it feints, so wait for the true signal. Beating it gives { $meal } fullness.
rule-wolf = A wolf hunts you from { $range } steps, and strikes if you stop beside it, but rests every third turn. Its signal names the direction to press.
rule-snake = A snake lies still, and strikes if you stop beside it, but rests every third turn. It bites twice: answer both signals.
rule-shade = A shade glides through obstacles every third turn, and in the others strikes if you stop beside it. Press the opposite of what its signal names.
rule-guardian = The guardian feints, then mirrors, then strikes twice. Win all three rounds in a row, or it throws you back. No relic gets you past it.
attack-mirrored = Mirrored! Press the OPPOSITE of the direction that it names.
attack-feint = It may feint! Ignore “not yet”, and wait for NOW!
attack-double = It strikes twice! Answer both signals.
signal-feint = not yet…
signal-mirrored = Press the opposite!
reaction-again = One more is coming…
reaction-foe = { $foe }: round { $round } of { $rounds }
reaction-stakes-roped = You have { $limit } ms. If you miss, the rope will save you.
fooled = It was a feint!

## Lands and ranks

land-meadows = Meadows
land-orchards = Orchards
land-forest = Wolfwood
land-marsh = Marsh
land-desert = Desert
land-sanctuary = Sanctuary
land-ruins = Ruins
about-meadows = Open country, with wanderers, foxes and a few wolves.
about-orchards = Food is plentiful, but so are foxes, and snakes lie in the grass.
about-forest = Food is plentiful, but wolves hunt you everywhere. A land for those who like a fight, or can hide from one.
about-marsh = Rich in food and treasure, but you see just one cell, and the map forgets after { $turns } turns. Shades and snakes live here.
about-desert = Nothing chases you, but half of the food is gone, and snakes guard the vaults.
about-sanctuary = Nobody may fight here, and only a sling fells an enemy. Whistle to lure a guard out of its vault, and walk round it.
about-ruins = Treasure lies about in the open, and shades, wolves and snakes watch over it.
whereabouts = { $land }, land { $number } of { $lands }
reward = Reward: { $reward }
reward-spring = health +{ $health }
reward-satchel = room for a fifth relic
reward-chart = a chart of { $count } treasures
hardships = Rank { $rank }: { $names }.
hardship-enemies = more enemies
hardship-food = less food
hardship-blows = harder blows
hardship-signals = quicker signals
rank-closed = rank { $rank } is not open yet; win a journey of rank { $open } first

## Setting out and choosing

field-game = Game
game-expedition = an expedition: five treasures
game-journey = a journey: three lands, rank { $rank }
about-game = An expedition takes a few minutes. A journey crosses three lands, with relics to choose and new enemies to learn.
about-journey = Three lands of five treasures, each with a relic to choose. Your health has to last. A win opens the next of five ranks.
opening-journey = Find five treasures (T) in each of three lands: each offers a relic. Eat (J) as you go. Both are richest among obstacles (X), which hurt. Press { $key } to explore until something turns up.
mark-rank = journey, rank { $rank }
choose-relic = Treasure { $count } of { $goal }! Take one relic
choose-drop = No room. Which relic will you leave for this one: { $relic }?
choose-land = This land has no more to give. Where next? It will be harsher
choose-rest = None of them
about-rest = Keep what you carry, and rest: health +{ $health }.
goes-with = Goes well with: { $names }
carried = { $count ->
    [0] Relics: none yet, with room for { $room }.
   *[other] Relics ({ $count } of { $room }): { $names }.
}
key-confirm = confirm

## Events

sighted = A new kind of enemy: { $foe }.
faced = A fight begins: { $foe }.
found-tracks = Old tracks lead to a treasure: follow the arrow under the map.
food-stolen = A fox gets to the food first.
robbed-fox = You take the fox's food: fullness +{ $gain }.
took-relic = You take a relic: { $relic }.
swapped-relic = You take a relic: { $relic }, and leave another: { $dropped }.
rested = You leave the relics, and rest: health +{ $gain }.
entered = A new land: { $land }. Reward: { $reward }.
lair-rose = All treasures sink away but one, and a guardian keeps it.
thrown-back = The guardian throws you back, and still stands.

## Help, the report and the scores

help-journey-title = The journey
help-journey = Find five treasures in each of three lands. Health carries over, and each land has more enemies, less food and harder blows. Each treasure offers three relics, and a guardian keeps the last. A relic with a digit beside it is used with that key. End a move on an underlined cell, and an enemy strikes first, for { $damage } health.
help-carried = { $relic } (carried)
help-journey-score = 100 for a treasure. A win adds 1000 for each rank, and half a point for every turn under 2000. Enemies and steps earn nothing.
headline-journey-won = Victory! The guardian has fallen, and all fifteen treasures are yours.
story = The story of the journey
story-figures = Score { $score }. Treasures { $treasures } of { $goal }, turns { $turns }, health { $health }.
story-land = { $land }, until turn { $turn }: treasures { $treasures }, enemies defeated { $enemies }.
story-took = You took: { $names }.
story-unhurt = You came through without a scratch.
story-wounded = You never starved, but wounds cost you { $wounds } health.
story-starved = Nothing wounded you, but hunger cost you { $starving } health.
story-battered = Wounds cost you { $wounds } health, and hunger { $starving }.
story-new = New this time: { $names }.
rank-opened = Rank { $rank } is open! Press { $key } to try it.
rank = Rank
turns = Turns
no-journeys = No journey has ended yet. Run `explorer --journey` to set out.
