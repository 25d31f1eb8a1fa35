"""Run Tenu by conversation. What a reply says of actions is written by code, from their records."""
