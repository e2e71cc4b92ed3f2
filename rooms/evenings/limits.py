"""How large an evening may be, and how often its dear steps may be taken."""

from rooms.common.rate_limits import Limit

FEWEST_ENTRANTS, MOST_ENTRANTS = 8, 200
MOST_PASSEN = 8
MOST_TABLES = MOST_ENTRANTS // 4
LARGEST_MATCH_BONUS, LARGEST_CREDIT, LARGEST_ADJUSTMENT = 500, 5000, 9999
TURN_SECONDS = (15, 30, 60)
# Room for the longest names, each with a number and a mail address.
MOST_PASTED_CHARACTERS = 40_000
MOST_PASTED_LINES, LONGEST_PASTED_LINE, MOST_PASTED_COLUMNS = 400, 500, 30
EVENINGS_OF_AN_ORGANISER = 100

EVENINGS_OF_AN_ADDRESS = Limit("evenings of an address", "100/10 minutes")
DRAWS_OF_AN_EVENING = Limit("draws of an evening", "30/10 minutes")
# A full hall shares one address, and each of its guests may need several tries.
SIGN_UPS_OF_AN_ADDRESS = Limit("sign-ups of an address", "1000/10 minutes")
