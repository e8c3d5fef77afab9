package token

import (
	"strings"
)

// A Class is what a word can mean to the reader. In a name, most mean nothing.
type Class uint64

// The classes. A word can be in several.
const (
	Versus Class = 1 << iota
	AtWord
	AndWord
	Beat
	Drew
	Lost
	Won
	Preposition // after a verb: drew with, lost to

	Month
	Weekday
	Ordinal
	meridiem
	TimeWord // beside a date or a time

	Finished   // a state that leaves the score as it is
	Unfinished // a state that makes any score void
	Cancelled  // a state that takes the match out
	ShootOut   // after or before its score
	HalfTime
	Overtime
	Forfeit
	ResultWord // in a remark, it may mean that the result does not stand
	// These are states only in brackets or in a cell, since names have them too.
	finishedInNote
	UnfinishedInNote

	RoundWord // before a number
	numberedRound
	GroupWord // before a letter or a number
	GroupName // East, One
	SeasonWord
	KnockOutWord
	FinalWord
	RegularWord
	ListWord  // a heading that says what follows, not whose it is
	TitleWord // in the name of a competition
	TeamsWord
	PointsWord
	ByeWord
	WhenWord // in a heading, it says when the matches are, and so not whose
	OutsidersWord
	LeftWord     // in a label, it speaks of the matches that are left
	SentenceWord // in small letters, it makes a sentence of what could be a name
	EndsPair     // it may make one word with the word before it: half time
)

// Sets of classes.
const (
	States       = Finished | Unfinished | Cancelled | HalfTime | ShootOut
	StatesInNote = finishedInNote | UnfinishedInNote
)

// ClassOf looks up a word in its plain spelling.
func ClassOf(word string) Class { return vocabulary[word] }

// vocabulary has each word in its plain spelling.
var vocabulary = func() map[string]Class {
	all := map[string]Class{}
	for c, list := range map[Class]string{
		Versus:      "v vs versus",
		AtWord:      "at",
		AndWord:     "and &",
		Beat:        "beat beats defeated defeats def bt",
		Drew:        "drew draw draws tied tie ties",
		Lost:        "lost lose loses",
		Won:         "won win wins",
		Preposition: "with to against over",

		Month: "jan january feb february mar march apr april may jun june jul july aug august " +
			"sep sept september oct october nov november dec december",
		Weekday:  "mon monday tue tues tuesday wed wednesday thu thur thurs thursday fri friday sat saturday sun sunday today tonight tomorrow yesterday",
		meridiem: "am pm",
		TimeWord: "at on ko kick-off kickoff uhr utc gmt bst cet cest et est edt ct pt pst pdt",

		Finished:         "ft full-time fulltime aet extra-time ot f/ot f/so final/ot final/so awarded awd w/o walkover forfeit",
		finishedInNote:   "so et final ht half-time halftime agg finished played complete completed",
		Unfinished:       "postponed ppd pp abandoned abd suspended rescheduled",
		UnfinishedInNote: "tba tbc tbd live scheduled timed upcoming incomplete unplayed notstarted inplay paused",
		Cancelled:        "cancelled canceled void annulled",
		HalfTime:         "ht half-time halftime",
		Overtime:         "ot overtime so f/ot f/so final/ot final/so",
		Forfeit:          "awarded awd w/o walkover forfeit forfeited",
		ResultWord: "or not if maybe off replay replayed overturned reversed expunged appeal protest ineligible disqualified withdrew conceded " +
			"retired ret default friendly friendlies cup half interval stopped unfinished currently far ongoing prediction predictions predicted " +
			"scorer scorers goalscorers",
		ShootOut: "pen pens penalties pso shoot-out shootout",

		RoundWord:  "week wk round rd matchday matchweek gameweek gw md day leg match game spieltag jornada giornata journée runde",
		GroupWord:  "group grupo gruppe groupe girone pool division div conference section tier league",
		GroupName:  "one two three four five first second third premier north south east west central northern southern eastern western i ii iii iv",
		SeasonWord: "season saison temporada",
		KnockOutWord: "playoff playoffs play-off play-offs play-in postseason post-season knockout knockouts knock-out knock-outs elimination " +
			"semifinal semifinals semi-final semi-finals semis quarterfinal quarterfinals quarter-final quarter-finals wildcard third-place",
		FinalWord:   "final finals",
		RegularWord: "regular reg",
		ListWord: "results fixtures table standings scores matches games schedule remaining upcoming still played latest next added " +
			"result fixture",
		WhenWord:      "week weekend coming rest last previous recent return this season round matchday",
		TitleWord:     "league liga cup ladder tournament championship season",
		TeamsWord:     "teams players",
		PointsWord:    "pt pts point points",
		ByeWord:       "bye byes free-week no-game no-match no-fixture",
		OutsidersWord: "outsiders",
		LeftWord:      "run-in run-ins left remaining upcoming fixtures opponents schedule to-play to-come",
		SentenceWord: "is are was were has have had will would could can must need needs they their when while but with after " +
			"deducted docked beat won lost drew",
		EndsPair: "time off in week game match fixture play come",
	} {
		for word := range strings.FieldsSeq(list) {
			all[word] |= c
		}
	}
	return all
}()
