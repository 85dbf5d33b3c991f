name: Saint-Aubin-des-Bois
language: fr
start: 2018-10-11 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Scierie:
    uses: [scier du bois]
    rooms:
      atelier: [scie à ruban, établi, pile de planches]
  Café des Tilleuls:
    hours: 7:00-23:30
    uses: [prendre un café, lire le journal, dîner]
    rooms:
      salle: [comptoir, table, percolateur, banquette]
  Bureau de poste:
    hours: 8:00-12:00
    uses: [envoyer un colis, retirer du courrier]
    rooms:
      accueil: [guichet, casier de tri, balance]
residents:
  - name: Gérard Maillot
    age: 63
    traits: jovial, envahissant, susceptible
    about: Gérard est garde forestier à la retraite et préside la société de chasse du village ; il déteste manger seul depuis son divorce ; il joue à la belote avec Samira Belkacem depuis quinze ans ; il ne sait jamais quoi dire à Claire Vuillemin et voudrait se réconcilier avec elle
    routine:
      - {at: Bureau de poste, hours: 8:00-8:45, doing: retirer un colis}
      - {at: Café des Tilleuls, hours: 9:00-11:00, doing: commenter le journal}
    knows: ["J'organise le banquet des chasseurs au Café des Tilleuls le samedi 13 octobre à 19 h, avec du civet de sanglier, et je veux y inviter Claire, Samira et Théo."]
  - name: Claire Vuillemin
    age: 48
    traits: droite, taciturne, tenace
    about: Claire dirige la scierie familiale ; son mari a été tué par une balle perdue lors d'une battue il y a trois ans ; depuis, elle a horreur de la chasse et a juré de ne jamais s'asseoir à la table des chasseurs ; elle en veut à Gérard Maillot, qui menait la battue ce jour-là ; Samira Belkacem est sa meilleure amie
    routine:
      - {at: Scierie, hours: 7:30-9:10, doing: régler la scie}
      - {at: Café des Tilleuls, hours: 9:20-10:25, doing: faire ses factures devant un café}
      - {at: Scierie, hours: 10:35-17:00, doing: préparer une commande}
    knows: ["La scierie a décroché la charpente de la nouvelle école, ce qui nous assure un an de travail."]
  - name: Samira Belkacem
    age: 55
    traits: chaleureuse, franche, conciliante
    about: Samira tient le Café des Tilleuls, le dernier du village ; elle a du mal à boucler ses fins de mois ; elle a beaucoup soutenu Claire Vuillemin après son deuil ; elle aime bien Gérard Maillot malgré ses maladresses ; elle loue une chambre à Théo Lambert
    works: {at: Café des Tilleuls, hours: 7:00-15:00, doing: servir au comptoir}
  - name: Théo Lambert
    age: 26
    traits: timide, gourmand, serviable
    about: Théo est facteur, arrivé de Lille au printemps ; il s'ennuie le week-end et aimerait se faire des amis ; il écrit un roman policier qu'il n'a fait lire qu'à Samira Belkacem ; il est un peu intimidé par Claire Vuillemin et ignore son histoire
    routine:
      - {at: Bureau de poste, hours: 8:00-9:15, doing: trier le courrier}
      - {at: Café des Tilleuls, hours: 9:25-10:25, doing: prendre sa pause}
      - {at: Scierie, hours: 10:35-11:00, doing: livrer un recommandé}
    knows: ["Le bureau de poste fermera définitivement le 31 décembre, et je ne sais pas où je serai muté."]
