package records

import (
	"slices"
	"strings"

	"referee/bot/leagues/token"
)

// These are the names of columns, for CSV and JSON alike, as [token.ColumnKey]
// leaves them and with the surest first. Nested JSON joins its keys.
var (
	homeNames = strings.Fields("hometeam hometeamname teamshomename home homename team1 team1name teama player1 playera white homeneutral ht")
	awayNames = strings.Fields("awayteam awayteamname teamsawayname away awayname team2 team2name teamb player2 playerb black " +
		"visitor visitors visitorteam visitingteam visitorneutral at")
	homeGoalsNames = strings.Fields("fthg homescore homegoals hometeamscore hometeamgoals hometeamgoalcount homepoints homepts " +
		"scorefulltimehome scorefulltimehometeam goalshome scorehome hg score1 team1score player1score goals1 scorea ptsw winnerscore")
	awayGoalsNames = strings.Fields("ftag awayscore awaygoals awayteamscore awayteamgoals awayteamgoalcount awaypoints awaypts visitorscore " +
		"scorefulltimeaway scorefulltimeawayteam goalsaway scoreaway ag score2 team2score player2score goals2 scoreb ptsl loserscore")
	// sideGoalsNames can head two columns, one after each team.
	sideGoalsNames = strings.Fields("score goals g pts points runs")
	scoreNames     = strings.Fields("score scoreft finalscore ft fulltime result ftr res")
	winnerNames    = strings.Fields("winner winnertie winningteam wonby scorewinner")
	loserNames     = strings.Fields("loser losertie losingteam")
	statusNames    = strings.Fields("status matchstatus gamestatus fixturestatusshort state")
	groupNames     = strings.Fields("group groupname pool")
	partNames      = strings.Fields("country competition tournament league leaguename conference tier div division season seasonyear year")
)

// These are known by a part of a column's name.
var (
	playedWords  = []string{"played", "finished"}
	playOffWords = []string{"playoff", "postseason", "knockout"}
	stageWords   = []string{"round", "stage", "phase", "week", "matchday", "gametype", "matchtype", "matchuptype", "seasontype"}
	// countingWords head numbers that are no goals.
	countingWords = []string{"num", "date", "time", "day", "month"}
)

// columns say where a record has each part of a match. One that it lacks is -1.
type columns struct {
	// names are as written.
	names, keys                      []string
	home, away, homeGoals, awayGoals int
	winner, status, played, group    int
	scores, parts                    []int
	stages, playOffs                 []int
	// others are not read.
	others []int
}

// newColumns returns nil unless there is one for each team.
func newColumns(names []string) *columns {
	c := &columns{names: names, played: -1}
	for _, name := range names {
		c.keys = append(c.keys, token.ColumnKey(name))
	}
	c.home, c.away, c.winner = c.first(homeNames), c.first(awayNames), c.first(winnerNames)
	if c.home < 0 || c.away < 0 {
		c.home, c.away = c.winner, c.first(loserNames)
	}
	if c.home < 0 || c.away < 0 {
		return nil
	}
	c.status, c.group = c.first(statusNames), c.first(groupNames)
	c.findGoals()
	c.findParts()
	c.findTheRest()
	return c
}

func (c *columns) hasResults() bool {
	return c.homeGoals >= 0 && c.awayGoals >= 0 || len(c.scores) > 0 || c.winner >= 0
}

func (c *columns) all(names []string) (found []int) {
	for _, name := range names {
		if i := slices.Index(c.keys, name); i >= 0 {
			found = append(found, i)
		}
	}
	return found
}

func (c *columns) first(names []string) int { return append(c.all(names), -1)[0] }

func (c *columns) findGoals() {
	c.homeGoals, c.awayGoals = c.first(homeGoalsNames), c.first(awayGoalsNames)
	for _, first := range c.all(sideGoalsNames) {
		further := slices.Index(c.keys[first+1:], c.keys[first])
		if further < 0 || c.homeGoals >= 0 || c.awayGoals >= 0 {
			continue
		}
		c.homeGoals, c.awayGoals = first, first+1+further
		if c.away < c.home {
			c.homeGoals, c.awayGoals = c.awayGoals, c.homeGoals
		}
	}
	c.scores = slices.DeleteFunc(c.all(scoreNames), func(i int) bool { return i == c.homeGoals || i == c.awayGoals })
}

func (c *columns) findParts() {
	has := func(key string) bool { return slices.Contains(c.keys, key) }
	c.parts = slices.DeleteFunc(c.all(partNames), func(i int) bool {
		isOfDate := c.keys[i] == "year" && (has("season") || has("month"))
		isOfVenue := c.keys[i] == "country" && !has("league")
		return isOfDate || isOfVenue
	})
	if c.group >= 0 {
		c.parts = append(c.parts, c.group)
	}
}

func (c *columns) findTheRest() {
	taken := slices.Concat(c.scores, c.parts, []int{c.home, c.away, c.homeGoals, c.awayGoals, c.winner, c.status})
	for i, key := range c.keys {
		holds := func(words []string) bool {
			return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(key, word) })
		}
		switch {
		case slices.Contains(taken, i):
		case holds(playedWords) && !holds(countingWords):
			c.played = i
		case holds(playOffWords):
			c.playOffs = append(c.playOffs, i)
		case holds(stageWords) && !strings.Contains(key, "ground") && key != "weekday", key == "type":
			c.stages = append(c.stages, i)
		case holds(countingWords), slices.Contains([]string{"#", "no", "id", "matchid", "gameid", "match", "game"}, key):
		default:
			c.others = append(c.others, i)
		}
	}
}

// outsideTheLeague marks the records of play-offs and knock-out rounds: those that a column calls so, those that
// are not like the rest in a column that mostly holds regular rounds, and those with no group where others have one.
func outsideTheLeague(table []record) []bool {
	stages := map[string]stage{}
	stageOf := func(cell string) stage {
		if _, known := stages[cell]; !known {
			stages[cell] = readStage(cell)
		}
		return stages[cell]
	}
	regular, hasGroups := map[string]int{}, false
	for _, r := range table {
		hasGroups = hasGroups || r.cell(r.columns.group) != ""
		for _, column := range r.columns.stages {
			if stageOf(r.cell(column)) == regularStage {
				regular[r.columns.keys[column]]++
			}
		}
	}
	outside := make([]bool, len(table))
	for i, r := range table {
		isOddStage := func(column int) bool {
			stage := stageOf(r.cell(column))
			isMostlyRegular := 2*regular[r.columns.keys[column]] >= len(table)
			return stage == knockOutStage || stage != regularStage && isMostlyRegular && r.cell(column) != ""
		}
		isPlayOff := func(column int) bool { return isYes(r.cell(column)) || stageOf(r.cell(column)) == knockOutStage }
		lacksGroup := hasGroups && r.cell(r.columns.group) == ""
		outside[i] = lacksGroup || slices.ContainsFunc(r.columns.stages, isOddStage) || slices.ContainsFunc(r.columns.playOffs, isPlayOff)
	}
	return outside
}
