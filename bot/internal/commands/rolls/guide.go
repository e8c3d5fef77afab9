package rolls

import "referee/bot/internal/slash"

// notationGuide is the short table for /help. The manual has the whole notation.
func notationGuide() []slash.Field {
	row := func(dice, meaning string) slash.Line {
		return slash.Line{slash.Code(dice), slash.Plain(": " + meaning)}
	}
	return []slash.Field{
		{Name: "Notation", Lines: []slash.Line{
			row("2d6+3 >= 10", "a total; also <, <=, =, != and >"),
			row("2d6 = 2, 3 or 10..12", "any of these totals"),
			row("2d6 vs 1d12", "which is higher"),
			row("risk 12 vs 9", "a whole battle"),
		}},
		{Name: "Dice", Lines: []slash.Line{
			row("4d{0,0,1,2}", "your own faces; also d% and dF"),
			row("{1d8, 1d6}kh1", "a pool of mixed dice"),
			row("6 of (3d6) cs18", "the same roll six times"),
			row("1d20+5 adv", "advantage; also dis"),
		}},
		{Name: "Modifiers, in this order", Lines: []slash.Line{
			row("2d6ro1", "reroll 1s once; r1 rerolls until they are gone"),
			row("3d6!", "a 6 brings another die; !! adds it to the same one"),
			row("4d6min2", "no die under 2; also max"),
			row("4d6kh3", "keep the highest 3; also kl, dl and dh"),
			row("8d10cs>=7", "count the dice; f1 after it takes one away for each 1"),
			row("5d6match", "the most of a kind"),
			row("5d6run", "the longest straight"),
		}},
	}
}
