package paste

import (
	"strings"
)

// A class is what a word can mean to the reader. In a name, most mean nothing.
type class uint64

// The classes. A word can be in several.
const (
	versus class = 1 << iota
	atWord
	andWord
	beat
	drew
	lost
	won
	preposition // after a verb: drew with, lost to

	month
	weekday
	ordinal
	meridiem
	timeWord // beside a date or a time

	finished   // a state that leaves the score as it is
	unfinished // a state that makes any score void
	cancelled  // a state that takes the match out
	shootOut   // after or before its score
	halfTime
	overtime
	forfeit
	doubtWord // in a remark, it may mean that the result does not stand
	// These are states only in brackets or in a cell, since names have them too.
	finishedInNote
	unfinishedInNote

	roundWord // before a number
	numberedRound
	groupWord // before a letter or a number
	groupName // East, One
	seasonWord
	knockOutWord
	finalWord
	regularWord
	listWord  // a heading that says what follows, not whose it is
	titleWord // in the name of a competition
	teamsWord
	pointsWord
	byeWord
	whenWord // in a heading, it says when the matches are, and so not whose
	outsidersWord
	leftWord     // in a label, it speaks of the matches that are left
	sentenceWord // in small letters, it makes a sentence of what could be a name
	endsPair     // it may make one word with the word before it: half time
)

// Sets of classes.
const (
	states       = finished | unfinished | cancelled | halfTime | shootOut
	statesInNote = finishedInNote | unfinishedInNote
)

// classOf looks up a word in its plain spelling.
func classOf(word string) class { return vocabulary[word] }

// vocabulary has each word in its plain spelling.
var vocabulary = func() map[string]class {
	all := map[string]class{}
	for c, list := range map[class]string{
		versus:      "v vs versus",
		atWord:      "at",
		andWord:     "and &",
		beat:        "beat beats defeated defeats def bt",
		drew:        "drew draw draws tied tie ties",
		lost:        "lost lose loses",
		won:         "won win wins",
		preposition: "with to against over",

		month: "jan january feb february mar march apr april may jun june jul july aug august " +
			"sep sept september oct october nov november dec december",
		weekday:  "mon monday tue tues tuesday wed wednesday thu thur thurs thursday fri friday sat saturday sun sunday today tonight tomorrow yesterday",
		meridiem: "am pm",
		timeWord: "at on ko kick-off kickoff uhr utc gmt bst cet cest et est edt ct pt pst pdt",

		finished:         "ft full-time fulltime aet extra-time ot f/ot f/so final/ot final/so awarded awd w/o walkover forfeit",
		finishedInNote:   "so et final ht half-time halftime agg finished played complete completed",
		unfinished:       "postponed ppd pp abandoned abd suspended rescheduled",
		unfinishedInNote: "tba tbc tbd live scheduled timed upcoming incomplete unplayed notstarted ns inplay paused false no",
		cancelled:        "cancelled canceled void annulled",
		halfTime:         "ht half-time halftime",
		overtime:         "ot overtime so f/ot f/so final/ot final/so",
		forfeit:          "awarded awd w/o walkover forfeit forfeited",
		doubtWord: "or not if maybe off replay replayed overturned reversed expunged appeal protest ineligible disqualified withdrew conceded " +
			"retired ret default friendly friendlies cup half interval stopped unfinished currently far ongoing prediction predictions predicted " +
			"scorer scorers goalscorers",
		shootOut: "pen pens penalties pso shoot-out shootout",

		roundWord:  "week wk round rd matchday matchweek gameweek gw md day leg match game spieltag jornada giornata journée runde",
		groupWord:  "group grupo gruppe groupe girone pool division div conference section tier league",
		groupName:  "one two three four five first second third premier north south east west central northern southern eastern western i ii iii iv",
		seasonWord: "season saison temporada",
		knockOutWord: "playoff playoffs play-off play-offs play-in postseason post-season knockout knockouts knock-out knock-outs elimination " +
			"semifinal semifinals semi-final semi-finals semis quarterfinal quarterfinals quarter-final quarter-finals wildcard third-place",
		finalWord:   "final finals",
		regularWord: "regular reg",
		listWord: "results fixtures table standings scores matches games schedule remaining upcoming still played latest next added " +
			"result fixture",
		whenWord:      "week weekend coming rest last previous recent return this season round matchday",
		titleWord:     "league liga cup ladder tournament championship season",
		teamsWord:     "teams players",
		pointsWord:    "pt pts point points",
		byeWord:       "bye byes free-week no-game no-match no-fixture",
		outsidersWord: "outsiders",
		leftWord:      "run-in run-ins left remaining upcoming fixtures opponents schedule to-play to-come",
		sentenceWord: "is are was were has have had will would could can must need needs they their when while but with after " +
			"deducted docked beat won lost drew",
		endsPair: "time off in week game match fixture play come",
	} {
		for word := range strings.FieldsSeq(list) {
			all[word] |= c
		}
	}
	return all
}()
