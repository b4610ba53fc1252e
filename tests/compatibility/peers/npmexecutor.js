// An application around the npm package. Its arguments are the admin's URL, the token, the port, its own address and
// the folder for its logs.

import process from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
import express from 'express';
import { createXxlJobExecutor } from 'xxl-job';

const [scheduleCenterUrl, accessToken, port, baseUrl, folder] = process.argv.slice(2);
process.chdir(folder);

const jobHandlers = new Map([
    ['echo', async (logger, _request, param) => {
        logger.info(`said ${param}`);
        return param;
    }],
    ['fail', async () => {
        throw new Error('on purpose');
    }],
    ['sleep', async (logger, _request, milliseconds) => {
        logger.info('asleep');
        await sleep(Number(milliseconds));
        logger.info('awake');
    }],
]);

const app = express().use(express.json());
const executor = createXxlJobExecutor({
    app, accessToken, baseUrl, jobHandlers, scheduleCenterUrl, executorKey: 'g', logStorage: 'local',
});
app.listen(Number(port), '127.0.0.1', () => executor.initialization());
