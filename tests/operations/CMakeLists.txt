carillon_test(alarms)
carillon_test(backup)
carillon_test(channels)
carillon_test(monitoring)
