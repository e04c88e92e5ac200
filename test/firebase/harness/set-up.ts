// This file runs before each test file, and what it imports only once in a process.
import './fit-emulators.ts';
