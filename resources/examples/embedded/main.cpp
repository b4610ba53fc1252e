// A C++ service that is its own executor. Start it as you would carillon-executor, and give a job "handler: report".

#include <carillon/executor.h>

#include <stdexcept>

using namespace std::chrono_literals;

int main(int argc, char **argv)
{
    carillon::Executor executor;
    executor.addHandler("report", [](carillon::RunContext &run) {
        const carillon::RunInfo &info = run.info();
        if (info.param.empty())
            throw std::invalid_argument("give the number of pages as the parameter");

        // Each shard of a broadcast takes its share of the pages.
        const int pages = std::stoi(info.param);
        for (int page = info.shard; page < pages && run.sleepFor(100ms); page += info.shards) {
            run.log("page " + std::to_string(page));
            run.setProgress(100 * (page + 1) / pages);
        }
        run.setMessage(run.isCancelled() ? "cut short" : "all pages done");
    });
    return executor.run(argc, argv);
}
