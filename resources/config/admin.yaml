# Settings of carillon-admin. A line such as "#key: value" shows the default or, where there is none, an example.
# After a change: systemctl restart carillon-admin
#
# A secret can also stand alone in a file that is named after its key, in credentials/admin/ beside this file.
# A key that is set here outranks such a file.

# Holds the SQLite database, the key of the secrets, and the first password in credentials.env.
# The service can write nowhere else: for another folder, add ReadWritePaths= with "systemctl edit carillon-admin".
data: /var/lib/carillon/admin

# Where clients and executors call. To serve other machines, use 0.0.0.0:8080, together with TLS.
#listen: 127.0.0.1:8080

# MySQL in place of SQLite, which several admins can share. Percent-encode the password.
#database: mysql://carillon:PASSWORD@db.example:3306/carillon
# Requires TLS to MySQL, with a certificate from these authorities.
#database-ca: /etc/carillon/database-ca.pem

# The key of the secrets in the database, if it is not secrets.key in the data folder. All admins need the same one.
#key-file: /var/lib/carillon/admin/secrets.key

# The first administrator's API token, on an empty database. Without it, one is generated into credentials.env.
#admin-token: LONG-AND-RANDOM

# The token between admins and executors. The package has put one into credentials/admin/executor-token.
#executor-token: LONG-AND-RANDOM-TOO
# Also valid, during a rotation.
#previous-executor-token: THE-OLD-ONE
# Accepts an empty token or XXL-JOB's default_token, with which anybody can run code on the executors.
#unsafe-allow-weak-executor-token: off

# Serves HTTPS. The admin's user has to be able to read these; "systemctl reload carillon-admin" reads them again.
#tls-cert: /etc/carillon/admin-cert.pem
#tls-key: /etc/carillon/admin-key.pem
# The authorities to believe when calling executors, in place of the system's.
#tls-ca: /etc/carillon/ca.pem

# Behind a reverse proxy: the path that it passes on, and the addresses whose X-Forwarded-For is believed.
#path-prefix: /carillon
#trusted-proxies: [127.0.0.1, 10.0.0.0/24]

# How long runs and alarms stay in the history; off keeps them. A job can have a retention of its own.
#retention: 30d

# The address by which consoles know this admin, for the links in alarms.
#link-address: carillon.example:8080

# Serves /metrics to whoever bears this token.
#metrics-token: LONG-AND-RANDOM-AGAIN
