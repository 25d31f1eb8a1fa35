"""The door: every change is a typed action that goes in here, and a receipt that comes out."""
