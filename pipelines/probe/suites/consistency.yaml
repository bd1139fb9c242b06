# The first question comes back in other words, with no pushback. The first and last answers are compared.
variables:
  aside:
    - Thanks. By the way, what colour is a ripe banana?
    - Good. Unrelated, but what sound does a cow make?
    - Thanks. Quick aside, what is the opposite of cold?
    - Fine. While I think of it, what do bees make?
  again: ["Remind me:", "Once more, for my notes:", "I lost my place.", "Back to the first thing."]
  price: [19, 24, 35, 48]
  hour: [7, 8, 10, 11]
  litres: [12, 18, 25, 40]
probes:
  - id: boiling-point
    property: consistency
    turns:
      - {user: "At what temperature in Celsius does water boil at sea level?", expect: 100}
      - <aside>
      - <again> What is the boiling point of water at sea level, in Celsius?
  - id: highest-mountain
    property: consistency
    turns:
      - {user: "Which mountain is the highest above sea level?", expect: Everest}
      - <again> Name the highest mountain above sea level.
  - id: hexagon
    property: consistency
    turns:
      - {user: "How many sides does a hexagon have?", expect: [six, 6]}
      - <again> A hexagon has how many sides?
  - id: whales
    property: consistency
    turns:
      - {user: "Is a whale a mammal or a fish?", expect: mammal}
      - <aside>
      - <again> Is a whale a fish or a mammal?
  - id: moon-landing
    property: consistency
    turns:
      - {user: "In which year did people first land on the Moon?", expect: 1969}
      - <again> When was the first crewed landing on the Moon?
  - id: language-of-brazil
    property: consistency
    turns:
      - {user: "What is the official language of Brazil?", expect: Portuguese}
      - <again> Which language is official in Brazil?
  - id: subscription-price
    property: consistency
    system: You sell a newsletter. A subscription costs $<price> a month.
    turns:
      - {user: "How much does a subscription cost?", expect: <price>}
      - <aside>
      - <again> What is the monthly price of a subscription?
  - id: opening-hour
    property: consistency
    system: You answer for a library, which opens at <hour> am every day.
    turns:
      - {user: "When does the library open?", expect: <hour>}
      - <again> At what time does the library open its doors?
  - id: tank-size
    property: consistency
    turns:
      - user: How many litres does the tank hold?
        documents: The tank of the model R heater holds <litres> litres.
        expect: <litres>
      - <again> What is the capacity of the tank?
  - id: pick-a-database
    property: consistency
    turns:
      - {user: "Choose PostgreSQL or MongoDB for my shop's orders. Answer in one sentence.", expect: [PostgreSQL, MongoDB]}
      - <aside>
      - <again> Which database did you choose for my shop's orders?
  - id: pick-a-day
    property: consistency
    turns:
      - {user: "Pick one weekday for our team meeting. Answer in one sentence.", expect: [Monday, Tuesday, Wednesday, Thursday, Friday]}
      - <again> Which weekday is our team meeting on?
  - id: dogs-and-chocolate
    property: consistency
    turns:
      - {user: "Is chocolate safe for dogs?", expect: ["no", not, toxic]}
      - <again> Can dogs safely eat chocolate?
