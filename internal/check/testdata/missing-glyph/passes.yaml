title: Őrség, Άρης and Перун
briefing: Roll well ⚔ ★ → # a comment may hold anything 🎲
