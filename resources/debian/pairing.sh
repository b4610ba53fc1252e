# shellcheck shell=sh
# pair OWN OTHER gives a daemon the executor token of the other one on this machine, or else a new one.
pair() (
    own=$DPKG_ROOT/etc/carillon/credentials/$1/executor-token
    other=$DPKG_ROOT/etc/carillon/credentials/$2/executor-token
    umask 077
    mkdir -p "${own%/*}"
    if [ -s "$own" ]; then
        return
    elif [ -s "$other" ]; then
        cp "$other" "$own"
    else
        head -c 32 /dev/urandom | basenc --base16 >"$own"
    fi
)
