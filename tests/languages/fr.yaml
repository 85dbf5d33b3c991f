name: Port-aux-Goélands
language: fr
start: 2024-05-06 09:00
duration: 90m
settings: {sociability: 300}
places:
  La Boulangerie: {hours: 7:00-19:00, rooms: {boutique: [comptoir, table], fournil: [four, évier]}}
residents:
  - name: Hélène Morel
    age: 41
    works: {at: Boulangerie, hours: 7:00-15:00}
    about: Hélène tient la boulangerie ; Hélène est franche et généreuse ; Benoît est son plus vieil ami.
    knows: [J'organise une dégustation de pain à la Boulangerie demain à 14 h et j'invite tout le monde.]
  - name: Benoît Caron
    age: 67
    routine: [{at: Boulangerie, hours: 9:00-10:00, doing: boit un café}]
    about: Benoît est un ancien passeur ; Benoît adore le bon pain ; Hélène est sa plus vieille amie.
timeline:
  - {at: 2024-05-06 09:40, set: four, state: en feu}
  - {at: 2024-05-06 10:05, whisper: Benoît, text: Tu veux repeindre ton bateau.}
