# Settings of carillon-executor. A line such as "#key: value" shows the default or, where there is none, an example.
# After a change: systemctl restart carillon-executor
#
# A secret can also stand alone in a file that is named after its key, in credentials/executor/ beside this file.
# A key that is set here outranks such a file.

# The group whose jobs this executor runs. Registering under a new name creates the group.
group: default

# Holds the journal and the logs. carillon-executor@NAME always takes /var/lib/carillon/executor-NAME.
data: /var/lib/carillon/executor

# The admin, or a list of all admins.
#admin: http://127.0.0.1:8080
# Where admins call this executor. With an admin on another machine, use 0.0.0.0:9999, together with TLS.
#listen: 127.0.0.1:9999
# The URL to register, or just its host, if admins cannot use the address that the executor finds.
#advertise: worker.example

# The admin's global token, or the group's own. The package has put one into credentials/executor/executor-token,
# which is right for an admin on this machine.
#executor-token: LONG-AND-RANDOM
# Accepts an empty token or XXL-JOB's default_token, with which anybody can run code here.
#unsafe-allow-weak-executor-token: off

# Serves HTTPS. The executor's user has to be able to read these; "systemctl reload carillon-executor" reads them again.
#tls-cert: /etc/carillon/executor-cert.pem
#tls-key: /etc/carillon/executor-key.pem
# The authorities to believe when calling admins, in place of the system's.
#tls-ca: /etc/carillon/ca.pem

# A stock executor's properties or YAML file, for what is set neither here nor as a credential.
#xxl-job-config: /srv/reports/application.properties

# With off, scripts and commands are refused.
#scripts: on
# Runs at once; others queue.
#max-runs: 200
# Queued runs of one job; more fail.
#max-queue: 100

# The time that a killed script gets from TERM to KILL.
#kill-grace: 5s
# How long runs may go on when the service stops. systemd waits for as long as this says.
#stop-timeout: 60s

# The largest log of one run, the room for all logs, and how long they are kept.
#log-cap: 2GiB
#log-total: 10GiB
#log-age: 30d

# Serves /metrics to whoever bears this token.
#metrics-token: LONG-AND-RANDOM-AGAIN
