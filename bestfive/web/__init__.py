"""The calculator: a server on this machine, and the page that it serves. Neither has poker logic.

app.py        the addresses
answers.py    which call of the library answers each question
questions.py  what may be asked, and how big it may be
jobs.py       runs an answer on a thread, and stops it when nobody waits for it
guards.py     refuses other sites, and large requests
warm_up.py    compiles ahead of the first question, and says how far it has got
page/         plain ES modules and CSS, a file for each component
"""
