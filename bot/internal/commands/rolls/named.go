package rolls

// A named question needs no notation to ask. The list gives the suggestions, and the manual its table.
type named struct {
	game, question, dice string
	// keywords also find it.
	keywords string
}

func (n named) name() string { return n.game + ": " + n.question }

// namedQuestions keeps each game's together, with the most asked first.
var namedQuestions = []named{
	{"Any game", "doubles with two dice", "2d6match >= 2", "pair same monopoly backgammon"},
	{"Any game", "at least one six in four dice", "4d6cs6 >= 1", ""},
	{"Any game", "any pair in three dice", "3d6match >= 2", "doubles same two kind"},
	{"Any game", "snake eyes, or two ones", "2d6 = 2", ""},
	{"Any game", "a double six in 24 throws", "24 of (2d6) cs12 >= 1", "boxcars least one"},
	{"Any game", "every total of two dice", "2d6", "sum average"},

	{"Yahtzee", "five of a kind in one throw", "5d6match >= 5", "yatzy yatzee same"},
	{"Yahtzee", "four of a kind or better in one throw", "5d6match >= 4", "yatzy yatzee"},
	{"Yahtzee", "three of a kind or better in one throw", "5d6match >= 3", "yatzy yatzee triple"},
	{"Yahtzee", "a large straight in one throw", "5d6run >= 5", "yatzy yatzee run"},
	{"Yahtzee", "a small straight or better in one throw", "5d6run >= 4", "yatzy yatzee run"},

	{"Catan", "a 6 or an 8", "2d6 = 6 or 8", "settlers"},
	{"Catan", "a 7, for the robber", "2d6 = 7", "settlers"},
	{"Catan", "no 8 in 12 turns", "12 of (2d6) cs8 = 0", "settlers never"},

	{"Risk", "12 armies attack 9, to the end", "risk 12 vs 9", "battle attacker defender"},
	{"Risk", "3 armies attack 2, to the end", "risk 3 vs 2", "battle attacker defender"},

	{"Craps", "7 or 11 on the come-out roll", "2d6 = 7 or 11", "natural"},
	{"Craps", "2, 3 or 12 on the come-out roll", "2d6 = 2, 3 or 12", ""},
	{"Craps", "a field bet wins", "2d6 = 2 to 4 or 9 to 12", ""},

	{"Backgammon", "enter from the bar with two points open", "2d6cs<=2 >= 1", ""},
	{"Backgammon", "hit a blot one point away", "2d6cs1 >= 1", "shot"},

	{"Monopoly", "out of jail with doubles in three turns", "3 of (2d6match) cs2 >= 1", ""},
	{"Monopoly", "three doubles in a row", "3 of (2d6match) cs2 = 3", "jail"},

	{"Farkle", "a 1 or a 5 among three dice", "3d{1,0,0,0,1,0} >= 1", ""},
	{"Farkle", "a straight with six dice", "6d6run >= 6", "run"},

	{"Liar's dice", "at least 4 of a face in 10 dice, ones wild", "10d6cs<=2 >= 4", "perudo dudo bid"},
	{"Liar's dice", "at least 3 of a face in 10 dice, nothing wild", "10d6cs6 >= 3", "perudo dudo bid"},

	{"Warhammer", "a 9-inch charge", "2d6 >= 9", "40k"},
	{"Warhammer", "a 9-inch charge with a reroll", "2 of (2d6) kh1 >= 9", "40k"},
	{"Warhammer", "3 wounds from 10 attacks, at 3+ to hit, 4+ to wound and a 5+ save", "10 of (1d6cs>=3 * 1d6cs>=4 * 1d6cs<5) >= 3", "40k"},

	{"D&D", "+5 against DC 15", "1d20+5 >= 15", "dnd dungeons dragons check attack hit save"},
	{"D&D", "+5 against DC 15 with advantage", "1d20+5 adv >= 15", "dnd dungeons dragons check attack"},
	{"D&D", "+5 against DC 15 with disadvantage", "1d20+5 dis >= 15", "dnd dungeons dragons check attack"},
	{"D&D", "a natural 20 with advantage", "1d20 adv = 20", "dnd dungeons dragons critical"},
	{"D&D", "an ability score, 4d6 drop lowest", "4d6kh3", "dnd dungeons dragons stats"},
	{"D&D", "at least one 18 in six stats", "6 of (4d6kh3) cs18 >= 1", "dnd dungeons dragons ability scores"},

	{"Savage Worlds", "a success with a d8 and the wild die", "{1d8!, 1d6!}kh1 >= 4", "swade ace exploding"},
	{"Savage Worlds", "a raise with a d8 and the wild die", "{1d8!, 1d6!}kh1 >= 8", "swade ace exploding"},

	{"World of Darkness", "a success with five dice at difficulty 6, ones cancel", "5d10cs>=6f1 >= 1", "wod vampire werewolf"},
	{"World of Darkness", "three successes with five dice, 10-again", "5d10!cs>=8 >= 3", "wod chronicles vampire"},

	{"Blades in the Dark", "a partial success or better with two dice", "2d6kh1 >= 4", "forged"},
	{"Blades in the Dark", "a critical with three dice", "3d6cs6 >= 2", "forged"},

	{"Puzzle", "a shared birthday among 23 people", "23d365match >= 2", "same"},
	{"Puzzle", "at least 7 heads in 10 coin tosses", "10d{0,1} >= 7", "flip tails"},
}
