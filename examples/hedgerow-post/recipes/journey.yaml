title: Tonight’s round
players: {min: 1, max: 5, default: 3}
steps:
  - name: deliveries
    repeat: seats
    steps:
      - {name: parcel, draw: parcels}
      - {name: address, draw: places}
      - {name: snag, draw: encounters, secret: true}
  - {name: twist, label: "", draw: secrets, secret: true}
pages:
  - subtitle: Sorted, stamped and due by sunrise.
    notes: Complaints received
    sections:
      - {each: deliveries, style: cards, show: [parcel, address, snag]}
      - {title: What is really going on, show: [twist], secret: true}
