"""Players as others meet them: their pages, friends, challenges, rematches and leaderboards."""
