packet_seat: Seat {number}
packet_round: After round
packet_more: More
packet_additions: Added rows
packet_additions_about: Draw on added rows as well as the book’s own.
packet_seed: Seed
packet_avoiding: Avoiding
packet_for_gm: For the GM alone
packet_for_players: For the players
packet_scan: Scan to change this packet
packet_index: Packets
