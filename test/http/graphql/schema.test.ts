import { buildSchema, isEnumType, isObjectType, isSpecifiedScalarType } from 'graphql';
import { expect, test } from 'vitest';
import { ENUMS } from '../../../src/http/graphql/enums.js';
import { readTypeDefs } from '../../../src/http/graphql/schema.js';

const types = Object.values(buildSchema(readTypeDefs()).getTypeMap()).filter(
  (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
);

test('every type, field, argument and enum value is described', () => {
  const undescribed = types.flatMap((type) => {
    const fields = isObjectType(type) ? Object.values(type.getFields()) : [];
    return [type, ...fields, ...fields.flatMap(({ args }) => args), ...(isEnumType(type) ? type.getValues() : [])]
      .filter(({ description }) => !description?.trim())
      .map(({ name }) => `${type.name}: ${name}`);
  });
  expect(undescribed).toEqual([]);
});

test('every enum has exactly the values of the model', () => {
  const declared = types.filter(isEnumType).map((type) => [type.name, type.getValues().map(({ name }) => name)]);
  const modelled = Object.entries(ENUMS).map(([name, values]) => [name, Object.keys(values)]);
  expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(modelled));
});
