package store

func moderationData() playerData {
	return playerData{
		merge: []string{
			`UPDATE OR REPLACE name_reports SET player = $2 WHERE player = $1`,
			`UPDATE OR REPLACE restricted_players SET player = $2 WHERE player = $1`,
			// By now the rating is $2's, and a merge must be no way back onto the ladder.
			`UPDATE ratings SET listed = FALSE, ranked = FALSE WHERE player IN ($1, $2) AND player IN (SELECT player FROM restricted_players)`,
		},
		erase: []string{
			`DELETE FROM name_reports WHERE player = $1`,
			`DELETE FROM restricted_players WHERE player = $1`,
		},
	}
}
