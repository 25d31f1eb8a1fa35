"""The many ways to name one day, and sentences that only seem to."""

from datetime import date, datetime

import pytest
from dateutil.easter import easter

from tenu.when.dates.finding import find_when

NOW = datetime(2026, 10, 7, 10, 0)  # a Wednesday

ENGLISH = r"""
2027-05-23 The hearing is on the twenty-third of May
2027-05-23 I fly home May twenty third
2027-05-23 It opens May twenty-three
2027-05-23 Book it for May the twenty-third
2027-05-23 We marry twenty third May
2027-05-23 Come on 23rd of May
2027-01-31 Due the thirty-first of January
2027-06-01 Starts first of June
2027-06-02 Arrive June second
2027-06-01 Lease ends June one
2027-03-12 Born on the twelth of March
2027-03-09 Leaving March nineth
2026-11-03 Pay the 3rd of next month
2026-11-03 Pay 3rd next month
2026-11-03 Pay next month 3rd
2026-11-03 Pay next month's 3rd
2026-10-20 Pay the 20th of this month
2026-10-20 Pay on the 20th of the month
2026-11-01 Rent is due the first of the month
2026-10-20 Your letter of the 20th inst.
2026-10-20 Kindly revert by 20th instant
2026-09-15 Paid on the 15th of last month
2026-10-23 See you the 23rd
2026-10-23 See you on the twenty third
2026-10-23 I'll be back 23rd
2026-10-23 Table for two for the 23rd
2026-11-03 Table for two for the 3rd
2026-11-02 I need a room on the 2nd for four people
2026-10-23 On the 23rd we sail
2026-10-23 On the 23rd I have a lesson
2026-10-23 I leave on the 23 rd
2026-10-23 Submit on or before 23rd October
2026-10-23 Submit latest by 23rd Oct
2026-10-23 Effective w.e.f. 23.10.2026
2026-10-23 Circular dated 23-10-2026
2026-10-23 Date:23/10/2026
2026-10-23 Signed this 23rd day of October, 2026
2026-10-23 Signed the twenty-third day of October in the year 2026
2026-10-23 Ship (Friday) 10/23
2026-10-23 Ship 23rd Friday
2026-10-23 Ship 8pm 23rd
2026-10-23 Ship on 23-10
2026-10-23 Ship 23 2026 October
2026-10-23 Ship 23 Ocotber
2026-10-23 Ship Friday, 16 days from now
2026-10-23 Ship Friday two weeks from today
2026-10-23 Ship Friday after next week
2026-10-23 Ship Fri in 2 wks
2026-10-23 Ship in three Fridays
2026-10-23 Ship in another 16 days
2026-10-23 Ship in sixteen calendar days
2026-10-23 Ship 16 days from this date
2026-10-26 Ship Monday of week 44
2026-10-26 Ship Monday of the week of Oct 28
2026-10-09 Ship by week's end
2026-10-09 Ship at the end of the work week
2026-10-08 Ship the following afternoon
2026-10-07 Ship in half hour
2026-10-07 Ship at 1500 hours
2026-10-07 Ship 1 hour and a quarter later
2027-10-07 Ship 10/7 next year
2027-10-07 Ship in 2027 on Oct 7
2026-11-10 Vote the second Tuesday of November
2026-11-10 Vote 2nd Tue in Nov
2026-11-10 Vote the second Tuesday next month
2026-11-10 Vote November's second Tuesday
2026-11-20 Vote the second to last Friday of November
2026-11-27 Vote the final Friday in November
2027-11-09 Vote the second Tuesday of November next year
2027-01-04 Back the first Monday of next year
2027-01-04 Back the first Monday of 2027
2026-11-30 Close the last day of November
2026-10-31 Close on the last day of the month
2026-11-30 Close the last day of next month
2026-12-31 Close the last day of the year
2027-01-01 Open the first day of next year
2027-01-01 Open the first day of 2027
2026-11-01 Open the first day of next month
2026-10-30 Payroll on the last working day of the month
2026-11-02 Payroll the first business day of November
2026-11-04 Payroll the 3rd working day of next month
2026-12-31 Close the last day of the quarter
2026-11-07 Trip the first weekend of November
2026-11-02 Trip the first week of November
2026-10-13 Demo Tuesday of next week
2026-10-13 Demo Tuesday next week
2026-10-13 Demo next week Tuesday
2026-10-13 Demo next week, Tue
2026-10-13 Demo next week's Tuesday
2026-10-13 Demo Tuesday in the next week
2026-10-13 Demo Tuesday next
2026-10-06 It rained Tuesday last
2026-09-29 It rained Tuesday last week
2026-09-29 It rained last week on Tuesday
2026-10-09 Demo Friday this week
2026-10-09 Demo this week Friday
2026-10-20 Demo Tuesday week
2026-10-27 Demo Tuesday fortnight
2026-10-15 Demo tomorrow week
2026-10-14 Demo today week
2026-10-16 Demo a week on Friday
2026-10-23 Demo two weeks on Friday
2026-10-15 Demo a week tomorrow
2026-10-14 Demo a week today
2026-10-16 Demo a week this Friday
2026-10-16 Demo a week from Friday
2026-10-16 Demo week from Friday
2026-10-16 Demo the Friday after next
2026-10-20 Demo Tuesday the week after next
2026-10-19 Demo the week after next
2026-10-23 Demo next to next Friday
2026-10-19 Demo next to next week
2026-09-25 Met the Friday before last
2026-10-09 Demo coming Friday
2026-10-09 Demo this coming Friday
2026-10-09 Demo this upcoming Friday
2026-10-09 Demo this Friday coming
2026-10-16 Demo nxt Fri
2026-10-12 Demo next wk
2026-10-16 Demo two Fridays from now
2026-09-25 Met two Fridays ago
2026-10-02 Met this past Friday
2026-12-28 Back the Monday after Christmas
2026-11-06 Back the Friday after November 3
2026-10-30 Pack the Friday before November 3
2026-11-09 Back the first Monday after November 3
2026-10-23 Party Friday the 23rd
2026-10-23 Party Friday 23rd
2026-10-23 Party Friday, the twenty-third
2026-10-23 Party Friday twenty third
2026-10-23 Party Fri. the 23rd
2026-10-23 Party Fri., Oct. 23
2026-10-23 Party Fri. Oct. 23rd
2026-10-23 Party Friday (Oct 23)
2026-10-23 Party Friday - 23 October
2026-10-23 Party Oct 23 (Fri)
2026-10-23 Party 23 October, Friday
2026-10-23 Party next Friday, Oct 23
2026-10-23 Party Friday on the 23rd
2026-10-23 Party Friday the 23rd with cake
2026-10-23 Friday the 23rd works for me
2026-10-23 Friday the 23rd would suit us
2026-10-23 Party Friday, 23rd of October 2026
2026-10-23 Sent Fri Oct 23 14:05:09 2026
2026-10-23 Sent Fri, 23 Oct 2026 14:05:09 +0200
2026-10-10 Go two days after tomorrow
2026-10-09 Go day after tomorrow
2026-10-09 Go the day after tmrw
2026-10-09 Go overmorrow
2026-10-08 Go the day after
2026-10-08 Go the next day
2026-10-08 The next day we left
2026-10-08 Go the next morning
2026-10-08 Go the day after today
2026-10-05 Went the day before yesterday
2026-10-05 Went the night before last
2026-10-03 Went 3 days before yesterday
2026-10-28 Review 3 weeks from today
2026-10-28 Review three weeks from now
2026-10-28 Review in three weeks time
2026-10-28 Review in 3 wks
2026-10-28 Review in 3w
2026-12-07 Review in 2 mos
2026-12-07 Review in 2 mths
2026-10-10 Review 3 days later
2026-10-21 Review two weeks down the line
2026-10-10 It is 3 days away
2026-10-10 Review in 3 days from today
2026-10-10 Review within the next 3 days
2026-10-10 Review in just 3 days
2026-10-10 Review in exactly three days
2026-10-09 Review in a couple of days
2026-10-09 Review in couple of days
2026-10-21 Review in a fortnight
2026-10-21 Review a fortnight from today
2026-10-21 Review in a fortnight's time
2026-10-23 Review a fortnight on Friday
2026-10-18 Review in a week and a half
2027-04-07 Review in half a year
2028-04-07 Review in a year and a half
2026-10-24 Review in 2 weeks and 3 days
2026-10-24 Review in 2 weeks, 3 days
2027-01-15 Review in one hundred days
2027-01-15 Review a hundred days from now
2026-12-26 Review in eighty days
2036-10-07 Review in a decade
2026-10-04 I wrote three days ago today
2025-10-07 It began a year ago today
2026-09-25 It began a week ago Friday
2026-10-20 Ship 3 days prior to October 23
2026-10-20 Ship 3 days ahead of Oct 23
2026-10-26 Ship 3 days following October 23
2026-10-22 Ship the eve of October 23
2026-10-22 Ship the day prior to October 23
2026-10-14 Call this time next week
2026-10-14 Call same day next week
2026-11-07 Call the same day next month
2027-10-07 Call this day next year
2025-10-07 It was this day last year
2026-10-08 Call same time tomorrow
2026-10-08 Reply the next business day
2026-10-08 Reply by next working day
2026-10-12 Reply in 3 business days
2026-10-12 Reply in three workdays
2026-10-12 Reply 3 working days from now
2026-10-23 Due Oct.23
2026-10-23 Due Oct. 23
2026-10-23 Due Oct23
2026-10-23 Due 23Oct
2026-10-23 Due 23OCT2026
2027-10-23 Due 23Oct27
2027-10-23 Due 23 Oct, 2027
2027-10-23 Due 23rd, Oct 2027
2027-10-23 Due 23 Oct. 2027
2027-10-23 Due 23. October 2027
2027-10-23 Due 23 Oct 27
2027-10-23 Due 2027/10/23
2027-10-23 Due 2027.10.23
2027-10-23 Due 20271023
2027-10-23 Due 2027 10 23
2027-10-23 Due 23 10 2027
2027-10-23 Due 10 / 23 / 2027
2027-10-23 Due 23 - 10 - 2027
2027-10-23 Due 2027. 10. 23
2027-10-23 Due 10\23\2027
2027-10-23 Due 23-Oct-27
2027-10-23 Due 23/Oct/2027
2027-10-23 Due 23 - Oct - 2027
2027-10-23 Due Oct-23-2027
2027-10-23 Due Oct/23/27
2027-10-23 Due Oct 23 '27
2027-10-23 Due Oct 23, ’27
2027-10-23 Due Oct 23,2027
2027-10-23 Due October 23 , 2027
2027-10-23 Due Oct . 23 , 2027
2027-10-23 Due October, 23 2027
2027-10-23 Due October, 23, 2027
2027-10-23 Due 2027 Oct 23
2027-10-23 Due 2027, October 23rd
2027-10-23 Due 2027-Oct-23
2027-10-23 Due 2027 23 October
2027-10-23 Due October 2027, the 23rd
2027-10-23 Due October 23rd of 2027
2027-10-23 Due October 23 in 2027
2027-10-23 Due 23rd-Oct-2027
2027-10-23 Due 10/23/27
2027-10-23 Due 10-23-27
2027-10-23 Due 10.23.27
2027-10-23 Due 10/23, 2027
2027-10-23 Due 10/23 2027
2027-10-23 Due 23/10/'27
2027-10-23 Due 2027‑10‑23
2026-10-23 Due 10/23
2026-10-23 Due 10-23
2026-10-23 10/23 looks good
2026-10-23 Due 23rd in October
2026-10-23 Due in October on the 23rd
2026-10-23 Due October 23ʳᵈ
2027-09-03 Due Sept. 3rd
2027-02-03 Due Febuary 3
2027-01-03 Due Janurary 3rd
2027-10-23 Due next year on October 23
2027-10-23 Due next year, 23 Oct
2025-10-23 Was October 23 last year
2026-03-03 Was March 3rd this year
2026-03-03 Was last March 3rd
2027-03-03 Due next March 3rd
2027-05-23 Due May twenty-third, twenty twenty-seven
2028-05-23 Due May 23rd two thousand twenty eight
2028-05-23 Due the 23rd of May, two thousand and twenty-eight
1999-05-23 Born May twenty third nineteen ninety nine
1984-05-02 Born the second of May nineteen eighty-four
2005-05-02 Born May 2 two thousand five
1905-05-02 Born May 2nd nineteen oh five
2000-05-02 Born May 2nd two thousand
1776-07-04 Signed July 4, 1776
1865-04-14 Shot 14 April 1865
2026-10-08 Call tmrw
2026-10-08 Call tmrw.
2026-10-08 Call 2moro
2026-10-08 Call 2morrow
2026-10-08 Call tomoz
2026-10-08 Call tmw
2026-10-08 Call tomorro
2026-10-08 Call to-morrow
2026-10-08 Call tomorrow arvo
2026-10-07 Call this arvo
2026-10-07 Call tonite
2026-10-07 Call 2nite
2026-10-07 Call 2day
2026-10-07 Call tdy
2026-10-07 Call today itself
2026-10-07 Call today morning
2026-10-07 Call this lunchtime
2026-10-07 Call by COB
2026-10-07 Call by close of play
2026-10-06 Called yday
2026-10-06 Called yesterday night
2026-10-06 Called last evening
2026-10-06 Called last nite
2026-10-14 Gym Wensday
2026-10-14 Gym on Wednsday
2026-10-08 Gym Thrusday
2026-10-13 Gym Tuseday
2026-10-10 Gym Saterday
2026-10-09 Gym Firday
2026-10-08 Gym Thurs.
2026-10-13 Gym on Tues maybe
2026-10-13 Tues would be fine
2026-10-09 Fri suits me
2026-10-10 On Sat we rest
2026-10-12 Gym next Mon please
2026-10-12 Gym next Mon evening
2026-10-12 Next Mon suits me
2026-10-09 Gym Friday-morning
2026-10-09 Is it Friday?
2026-10-09 Gym (Friday)
2026-10-08 ok...tomorrow then
2026-10-08 Tomorrow's fine
2026-10-09 Friday's good for me
2026-12-25 Cook on Christmas Day
2026-12-25 Finish by Christmas
2026-12-25 Finish before Xmas
2026-12-25 We are closed Christmas day
2026-12-24 Wrap Christmas Eve
2026-12-26 Walk on Boxing Day
2027-12-25 Sydney Christmas 2027
2027-12-25 Sydney Christmas next year
2026-12-22 Shop 3 days before Christmas
2026-12-31 Dance on New Year's Eve
2026-12-31 Dance NYE
2027-01-01 Swim New Years Day
2026-10-31 Carve on Halloween
2026-11-26 Fly on Thanksgiving
2026-11-27 Shop the day after Thanksgiving
2026-11-27 Shop on Black Friday
2027-03-28 Lunch on Easter Sunday
2027-03-29 Lunch Easter Monday
2027-03-26 Fish on Good Friday
2027-02-14 Roses on Valentine's Day
2027-03-17 Pub on St Patrick's Day
2027-07-04 Grill on the Fourth of July
2027-07-04 Grill on Independence Day
2027-09-06 Rest on Labor Day
2027-05-31 Rest on Memorial Day
2027-05-09 Call on Mother's Day
2027-04-25 March on Anzac Day
2027-01-26 Beach on Australia Day
2026-11-11 Parade on Veterans Day
2027-01-18 Off on MLK Day
2026-10-31 Report end of the month
2026-10-31 Report by month-end
2026-10-31 Report by this month end
2026-11-30 Report next month end
2026-10-31 At the end of the month we move
2026-10-31 Report by the end of October
2026-10-31 Report end Oct
2026-12-31 Report by the end of the quarter
2026-12-31 Report by end of Q4
2027-03-31 Report by the end of Q1 2027
2026-12-31 Report EOQ
2027-12-31 Report by the end of 2027
2027-01-01 Report next quarter
2026-11-01 Report at the beginning of next month
2026-11-15 Report the middle of November
2026-10-14 Report midweek next week
2026-10-10 Hike over the weekend
2026-10-10 Hike this wknd
2026-10-10 Hike this coming weekend
2026-10-19 Plan the week of October 19
2026-10-19 Plan w/c 19 Oct
2026-10-23 Vet 3pm on Oct 23
2026-10-23 Vet 3pm Oct 23
2026-10-23 Vet 10:30 23 Oct
2026-10-23 Vet at 10 Oct 23
2026-10-23 Vet Oct 23 10am
2026-10-23 Vet 23 Oct 10:30
2026-10-23 Vet 23 Oct 10 am
2026-10-23 Vet Oct 23 at 1400
2026-10-23 Vet 10/23 3pm
2026-10-23 Vet 2026-10-23 14:00
2026-10-23 Vet at 3 on the 23rd
2026-10-23 Vet noon the 23rd
2026-10-23 Vet the evening of the 23rd
2026-11-02 Vet the morning of the 2nd
2026-10-08 Vet first thing tomorrow
2027-05-05 I may come may 5 maybe
2027-05-05 May 5 suits everyone
2027-03-05 Is March 5 okay
2027-06-05 The June 5 meeting moved
2027-04-05 April 5 sounds good
2026-10-15 Could we do the call on Thursday the 15th instead?
2026-11-05 The shipment should land around Nov 5th or so
2026-12-01 Rent goes up effective December 1st.
2026-10-20 I'm out of office till the 20th, back after that
2026-10-30 pls send by 30th oct EOD
2026-10-30 Deadline is 30.10.26
2026-11-14 Her birthday is the fourteenth of november
2027-02-02 We're flying on Feb. 2nd, 2027 at dawn
2026-10-12 Let's touch base Monday am
2026-10-09 see u fri
2026-10-10 see u sat
2026-10-11 lunch sun?
2026-10-14 can you do wed
2026-10-13 how about tues next wk
2026-10-16 Fri next week would be ideal
2026-10-08 I'll ping you tomorrow first thing
2026-10-17 the party is ten days from today
2026-10-21 Your trial ends in 14 days.
2026-11-06 Payment is due 30 days from today
2026-11-06 I will revert after 30 days
2026-10-07 I need it by the end of today
2026-10-07 Do it later on today
2026-10-27 I'll be there on the twenty-seventh
2026-10-27 I'll be there on twenty seventh
2026-10-27 I'll be there on 27
2026-10-27 I went for the twenty seventh
2026-11-01 I'm leaving on the first
2026-10-21 Book me in for Wednesday, the twenty first
2026-10-21 Book me in for Wed 21st
2026-10-21 Book me in for wed the 21st
2026-10-21 Book me in for Wednesday 21
2026-10-21 Book me in for Weds, 21 Oct.
2026-10-21 Book me in for Wed.21.10
2027-01-03 Flying out Jan/3
2027-01-03 Flying out jan. 3
2027-01-03 Flying out 3 / jan
2027-01-03 Flying out 3rd - Jan
2027-01-03 Flying out Jan - 3
2027-01-03 Flying out january, the third
2027-01-03 Flying out 3rd,January
2027-01-03 Flying out the 3 of January
2027-01-03 Flying out three January
2027-01-03 Flying out Jan 03
2027-01-03 Flying out 03Jan
2027-01-03 Flying out 1/3/27
2027-01-03 Flying out 2027-1-3
2027-01-03 Flying out 01/03
2027-01-03 Flying out 3rd of next January
2027-01-03 Flying out next January 3rd
2027-01-03 Flying out January 3rd, next year
2027-01-03 Flying out next year's January 3rd
2027-01-03 Flying out the third day of January
2027-01-03 Flying out on the first Sunday of January
2027-01-03 Flying out 3rd of Jan in 2027
2026-11-20 Flying out 20 of next month
2026-11-20 Flying out on the twentieth next month
2026-11-20 Flying out the 20th of the following month
2026-11-20 Flying out the 20th of the coming month
2026-10-16 Flying out next week on friday
2026-10-16 Flying out on friday in next week
2026-10-16 Flying out the following Friday
2026-10-16 Flying out Friday the following week
2026-10-09 Flying out on this week's Friday
2026-10-09 Flying out in two days' time
2026-10-09 Flying out 2 days hence
2026-10-09 Flying out two days from the current date
2026-10-08 Flying out the day after
2026-10-08 Flying out next day
2027-10-07 Flying out a year from now
2026-12-07 Flying out two months later
2026-11-08 Flying out one month and one day later
2026-11-08 Flying out a month from tomorrow
2026-10-25 Flying out 2 days after the 23rd
2026-10-18 Flying out two days after next Friday
2026-10-31 It has to be done by the last of the month
2026-10-31 It has to be done by the last of October
2026-12-24 We open presents the night before Christmas
2026-12-25 I'll visit this Christmas
2026-12-31 See you on new years eve!
2026-10-23 Meeting: 23/10, 3pm
2026-10-23 Meeting on 23/10 regarding budget
2026-10-23 [Oct 23] Meeting
2026-10-23 **October 23rd** is the day
2026-10-23 Due:Oct 23
2026-10-23 ETA 10/23.
2026-10-23 from 23rd Oct onwards
2026-10-23 23RD OCTOBER
2026-10-23 at 5 pm on the 23rd of this month
2026-10-23 8pm Friday 23rd
2026-10-23 on the 23rd in the afternoon
2026-10-23 on the 23rd around lunchtime
2026-10-23 on the 23rd next
2026-10-23 on the 23rd sometime
2026-10-23 on the 23rd the plumber comes
2026-10-23 On the 23rd my sister arrives
2026-12-23 Due the 23rd in December
2026-12-23 Due in December on the 23rd
"""
FRENCH = """
2027-05-23 Audience le vingt-trois mai
2027-05-01 Muguet le premier mai
2027-05-01 Muguet le 1ier mai
2027-01-31 Bilan le trente et un janvier
2028-05-23 Fin du bail le 23 mai deux mille vingt-huit
1998-07-12 Finale le douze juillet mille neuf cent quatre-vingt-dix-huit
1789-07-14 Prise le 14 juillet 1789
2026-11-03 Payer le 3 du mois prochain
2026-10-20 Payer le 20 courant
2026-10-20 Payer le 20 de ce mois
2026-10-20 Payer le 20 du mois
2026-11-01 Payer le 1er du mois
2026-10-20 Payer le 20 prochain
2026-10-23 Le 23 je pars
2026-11-10 Vote le deuxième mardi de novembre
2026-11-20 Vote l'avant-dernier vendredi de novembre
2026-11-30 Clore le dernier jour de novembre
2026-10-31 Clore le dernier jour du mois
2026-10-30 Paie le dernier jour ouvré du mois
2026-11-02 Paie le premier jour ouvrable du mois prochain
2026-11-07 Sortie le premier week-end de novembre
2026-11-02 Congés la première semaine de novembre
2026-10-13 Démo mardi semaine prochaine
2026-10-13 Démo la semaine prochaine mardi
2026-10-12 Démo la semaine pro
2026-10-12 Démo sem. prochaine
2026-10-20 Démo mardi en 8
2026-10-27 Démo mardi en 15
2026-10-15 Démo demain en huit
2026-10-14 Démo aujourd'hui en huit
2026-10-09 Démo vendredi qui vient
2026-10-09 Démo ce vendredi
2026-10-09 Démo vendredi proch
2026-12-28 Retour le lundi après Noël
2026-11-06 Retour le vendredi suivant le 3 novembre
2026-10-10 Partir après-après-demain
2026-10-04 Vu avant-avant-hier
2026-10-08 Partir 2main
2026-10-08 Partir dem1
2026-10-08 Partir dmn
2026-10-07 Partir ojd
2026-10-07 Partir aujourd'hui même
2026-10-21 Relancer dans une quinzaine
2026-10-22 Relancer dans une quinzaine de jours
2026-10-17 Relancer dans une dizaine de jours
2026-10-15 Relancer sous huitaine
2026-10-10 Relancer d'ici à 3 jours
2026-10-10 Relancer à J+3
2026-11-22 Relancer dans un mois et demi
2026-10-12 Relancer sous 3 jours ouvrables
2026-10-08 Relancer le prochain jour ouvré
2026-10-04 Envoyé y a 3 jours
2026-10-21 Préparer l'avant-veille du 23 octobre
2026-10-25 Ranger le surlendemain du 23 octobre
2027-10-23 Visa le 23 oct. 27
2027-10-23 Visa le 23 10 2027
2027-10-23 Visa le 23 / 10 / 2027
2026-10-23 Visa 23oct
2027-10-23 Visa le 23 octobre de l'année prochaine
2026-03-03 Vu le 3 mars dernier
2027-03-03 Visa le 3 mars prochain
2027-07-03 Visa le 3 juill.
2026-12-25 Finir avant Noël
2026-12-25 Dinde le jour de Noël
2026-12-25 Chez mamie à Noël
2026-12-24 Huîtres la veille de Noël
2026-12-24 Huîtres le réveillon de Noël
2026-12-31 Fête à la Saint-Sylvestre
2027-01-01 Bain le jour de l'an
2026-11-01 Fleurs à la Toussaint
2027-03-29 Repos le lundi de Pâques
2027-05-06 Repos le jeudi de l'Ascension
2027-05-17 Repos le lundi de Pentecôte
2027-02-14 Roses pour la Saint-Valentin
2026-12-31 Bilan fin du trimestre
2027-12-31 Bilan fin 2027
2026-11-15 Bilan à la mi-novembre
2026-10-10 Rando ce WE
2026-10-23 Véto à 14h le 23
2026-10-23 Véto le 23 oct 14h
2026-10-23 Véto le 23 au matin
2026-10-14 Même heure mecredi
2026-10-15 On se voit jeudi 15, ça te va ?
2026-11-05 Livraison prévue vers le 5 nov.
2026-10-30 Merci de répondre avant le 30/10
2026-10-13 dispo mardi pro ?
2026-10-16 vendredi de la semaine pro
2026-10-19 dans deux semaines le lundi
2026-10-07 d'ici à 18h
2026-10-17 dans dix jours pile
2026-12-31 le dernier jour de l'année
2026-12-25 pour le jour de Noël
2026-11-11 le 11-11
2026-10-31 fin octobre
2026-11-01 début du mois prochain
2027-03-26 le Vendredi saint
2026-10-26 le dernier lundi d'octobre
2026-10-08 demain dans la matinée
"""
ENGLISH_UNDATED = """
I may go
We march on
She sat down
Add 1/2 cup
Go to the 3rd floor
May I have 2
You may second the motion
The second may be better
He came 2nd
She finished 23rd
It's her 21st
Meet on 23rd Street
Go for the third
I'll take the first
On the other hand
On the second try it worked
On the 2nd page we say so
For the 3rd time we lost
Wait a second
Buy Christmas presents
Buy presents for Christmas dinner
Hide Easter eggs
Halloween costume
Plan Thanksgiving
Merry Christmas
Ask Tom
Call April
Sun cream
They wed in secret
Order 20271023
Call 555 10 2027
Print in 3D
Render in 3d
A 2day pass
Took 3 days off
Spent 3 days away
Plan two days out
After 3 days of rain
It broke after 3 days
Two weeks on, one week off
Spend a week on Friday's report
The last day of school
My first day
Day after day
The first week of school
Next day shipping
Next business day delivery
The end of the road
Chapter 10-12
Score 10/23 correct
IP 10.10.23.27
Have a good weekend
Have a good Friday
The Sunday Times
Give it 3 days back to back
A quarter of the cake
The last quarter of the game
In the second half
Flight AA 1023
3.5 stars
Blood pressure 120/80
We may need 2 more
March the kids to bed
The sun is out
I sat the exam
Take 3/4 of it
Come in second place
It's on the 12th floor
A week is a long time
Gym twice a week
He works 5 days a week
I've been here for 3 days
The first day was hard
Pay invoice 12 - October 2026
The 2026 budget
Read 1984
Back up 20 files
Put it on 15
Turn it back on 5 times
Works on 3.13
Corn on the cob
Leave the 2nd one
May the best team win
April is coming
It costs 10.23
One week off
Wait a day or two
This time we win
Same day delivery
Have a nice day
The final week of term
Email Noel about Easter
Black Friday deals
Take the second right
Room 2026 on floor 3
In two minds
A day after the storm
Sort the Christmas Eve photos
We are 3 days away from the coast
Due diligence on 15 firms
Q4 report
Next quarter mile
My 2 main goals
She came 3rd in October
"""
FRENCH_UNDATED = """
Acheter les cadeaux de Noël
Appeler Noël
Écrire à Noël Martin
Vacances de la Toussaint
Le dernier jour d'école
Le premier jour
Une dizaine de jours de congé
Prendre le 23 rue Victor Hugo
Faire l'ascension
La veille technologique
We love Paris
Louer une voiture une semaine
Le sapin de Noël
Prendre le 2 main gauche
Il y a 3 jours de congé
Le 4 courant alternatif
"""


def day_in(text, lang, **options):
    when = find_when(text, NOW, lang, **options)
    return str(when.date) if when else None


@pytest.mark.parametrize(("lang", "table"), [("en", ENGLISH), ("fr", FRENCH)], ids=["en", "fr"])
def test_each_sentence_gives_its_day(lang, table):
    expected = {row[11:]: row[:10] for row in table.strip().splitlines()}
    assert {text: day_in(text, lang) for text in expected} == expected


@pytest.mark.parametrize(
    ("lang", "table"), [("en", ENGLISH_UNDATED), ("fr", FRENCH_UNDATED)], ids=["en", "fr"]
)
def test_what_only_looks_like_a_date_gives_none(lang, table):
    assert [text for text in table.strip().splitlines() if day_in(text, lang)] == []


def test_a_holiday_that_differs_abroad_is_not_guessed():
    assert day_in("Call Mum on Mother's Day", "en", day_first=True) is None


def test_easter_agrees_with_dateutil():
    years = range(1900, 2200)
    assert [day_in(f"Easter {year}", "en") for year in years] == [str(easter(y)) for y in years]


def test_a_counted_day_that_has_passed_is_that_of_the_next_month():
    when = find_when("the last working day of the month", datetime(2026, 10, 31), "en")
    assert when.date == date(2026, 11, 30)


@pytest.mark.parametrize("link", ["the Monday after ", "the day after ", "a week from "])
def test_a_long_chain_of_dates_is_read_without_exhausting_the_stack(link):
    assert day_in(link * 1000 + "Christmas", "en")
