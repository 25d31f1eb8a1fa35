"""The one way by which anything changes. An action goes in, and a receipt or a card comes out.

Start with `catalogue`, where operations are declared, then `submitting`, which carries an action
out, and `queue`, which takes one from anyone but the person. No feature is imported here.
"""
