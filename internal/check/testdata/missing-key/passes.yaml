title: Nothing More Is Needed
