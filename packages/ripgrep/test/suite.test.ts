import '../src/suite.js';
