# A 7th Sea duelist. Only the name and the five Traits are required.
name: Shiba Noriyo
rules: 7th-sea
clan: Phoenix
school: Shiba
mastery: 2
brawn: 2
finesse: 4
wits: 3
resolve: 3
panache: 3
first-strike: 4
attack: 4
parry: 3
footwork: 2
drama-dice: 3
bonuses:
  damage: +1k0
