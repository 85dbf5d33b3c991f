name: 海鸥镇
language: 中文
start: 2024-05-06 09:00
duration: 90m
settings: {sociability: 300}
places:
  面包店: {hours: 7:00-19:00, rooms: {店堂: [柜台, 桌子], 厨房: [烤箱, 水槽]}}
residents:
  - name: 李梅
    works: {at: 面包店, hours: 7:00-15:00}
    about: 李梅经营面包店；李梅直率又大方；王强是李梅的老朋友。
    knows: [我明天下午两点在面包店举办品尝会，欢迎大家都来。]
  - name: 王强
    routine: [{at: 面包店, hours: 9:00-10:00, doing: 喝咖啡}]
    about: 王强是退休的船夫；王强喜欢面包；李梅是王强的老朋友。
timeline:
  - {at: 2024-05-06 09:40, set: 烤箱, state: 着火了}
  - {at: 2024-05-06 10:05, whisper: 王强, text: 你想给你的船刷漆。}
