#include <carillon/executor.h>

#include <sys/prctl.h>

int main(int argc, char **argv)
{
    // Jobs run as this user, and could otherwise read the token from this process's environment or memory.
    prctl(PR_SET_DUMPABLE, 0);
    return carillon::Executor().run(argc, argv);
}
