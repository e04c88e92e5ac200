/** Solves `matrix · x = values`, for a symmetric, positive definite matrix. Overwrites both. */
export function solve(matrix: Float64Array, values: Float64Array): Float64Array {
  const size = values.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = 0; row < size; row++) {
      if (row === pivot) continue;
      const factor = (matrix[row * size + pivot] ?? 0) / (matrix[pivot * size + pivot] ?? 1);
      for (let column = pivot; column < size; column++) {
        const at = row * size + column;
        matrix[at] = (matrix[at] ?? 0) - factor * (matrix[pivot * size + column] ?? 0);
      }
      values[row] = (values[row] ?? 0) - factor * (values[pivot] ?? 0);
    }
  }
  return values.map((value, row) => value / (matrix[row * size + row] ?? 1));
}
