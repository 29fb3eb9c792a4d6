title: Outcomes
label: Outcome
order: 1
each: outcome
cards:
  - name: To roll
    text: |
      1. Say “I want to…”
      2. Roll your dice.
      3. Mark every 6 and every 1.
      4. The threat takes the highest dice.
      5. Read the highest die left.
    note: "**Give each card to its narrator.**"
