"""The page that shows a player their strengths and weaknesses."""
