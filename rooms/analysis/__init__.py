"""The analysis board: any position of Schieber, held in an address and appraised by a worker."""
