// Package commands declares the slash commands, one to a file.
package commands

import (
	"strings"

	"referee/bot/internal/budget"
	"referee/bot/internal/slash"
)

// All returns every command, in the order that help lists them.
func All() slash.List {
	shared := budget.New()
	return withHelp(slash.List{
		footballCommand(),
		drawsCommand(),
		diceCommand(),
		scoreCommand(),
		oddsCommand(shared),
		rollCommand(shared),
		leagueCommand(shared),
	})
}

// orNull is a number for --json to print, or null where there is none.
func orNull[N int | int64](n N, exists bool) *N {
	if !exists {
		return nil
	}
	return &n
}

// upperFirst makes a title of the bot's own words.
func upperFirst(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// paragraphs joins those that are not empty, with a blank line between.
func paragraphs(all ...[]slash.Line) (lines []slash.Line) {
	for _, paragraph := range all {
		if len(lines) > 0 && len(paragraph) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, paragraph...)
	}
	return lines
}
