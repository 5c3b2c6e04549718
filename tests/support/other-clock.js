// Loaded into a server with --import, to start its clock at CLOCK_STARTS_AT.
const realNow = Date.now;
const shift = Number(process.env.CLOCK_STARTS_AT) - realNow();
Date.now = () => realNow() + shift;
